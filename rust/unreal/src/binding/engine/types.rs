//! What the binding knows about each type of value, described once for the process.
//!
//! A type does not borrow the `FProperty` that it was first seen in, which is freed with its Blueprint. It gets a
//! property of its own with the same layout, so a value in Lua may outlive the function that returned it.

use std::cell::{Cell, OnceCell, RefCell};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{GameThread, Object, Pinned, Weak};
use crate::binding::ffi::{self, EStorage, FProperty};

const ZERO_CONSTRUCTOR: u64 = 0x200;
const PLAIN_OLD_DATA: u64 = 0x4000_0000;
const NO_DESTRUCTOR: u64 = 1 << 36;
const HAS_HASH: u64 = 1 << 51;

pub struct Type {
    pub id: usize,
    pub storage: EStorage,
    /// As a C++ programmer would write it.
    pub name: String,
    /// The class, struct or delegate signature.
    pub of: Option<Weak>,
    /// The element, or the key of a map.
    pub first: Option<&'static Type>,
    /// The value of a map.
    pub second: Option<&'static Type>,
    pub size: usize,
    pub align: usize,
    /// For a bool, its bit.
    pub(super) mask: u8,
    pub(super) property: &'static FProperty,
    flags: u64,
    from_asset: bool,
    fields: OnceCell<Vec<Field>>,
    holds_objects: OnceCell<bool>,
}

/// A property of a class or struct.
#[derive(Clone, Copy)]
pub struct Field {
    pub ty: &'static Type,
    pub offset: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Made {
        storage: EStorage,
        of: Option<Weak>,
        elements: [Option<usize>; 2],
        mask: u8,
    },
    /// Sparse delegates and unknown kinds need their real property. They are reached only through its live owner.
    Borrowed {
        property: usize,
        owner: Weak,
        epoch: u32,
    },
}

struct Types {
    known: FxHashMap<Key, &'static Type>,
    all: Vec<&'static Type>,
    assets: Vec<Pinned>,
}

static EPOCH: GameThread<Cell<u32>> = GameThread::new(Cell::new(0));
static TYPES: GameThread<RefCell<Types>> = GameThread::new(RefCell::new(Types {
    known: FxHashMap::with_hasher(FxBuildHasher),
    all: Vec::new(),
    assets: Vec::new(),
}));

/// Changes whenever the properties of a class may have been replaced.
#[inline]
pub fn epoch() -> u32 {
    EPOCH.get()
}

pub(super) fn next_epoch() {
    EPOCH.set(epoch() + 1);
}

pub(super) fn retire_assets() {
    let mut types = TYPES.borrow_mut();
    for (_, retired) in types.known.extract_if(|_, ty| ty.from_asset) {
        ffi::ReleaseProperty(retired.property);
    }
    types.assets.clear();
}

/// The properties of a class, struct or function, for use while it lives.
pub(super) fn properties(of: Object) -> impl Iterator<Item = &'static FProperty> {
    let addresses = ffi::PropertiesOf(&of).into_iter();
    addresses.filter_map(|address| property(address as *const FProperty))
}

fn property(pointer: *const FProperty) -> Option<&'static FProperty> {
    // SAFETY: the bridge has just returned it. Only a `Type` keeps one, under the rules at the top of this file.
    unsafe { pointer.as_ref() }
}

impl Field {
    pub fn find(owner: Object, name: &str) -> Option<Self> {
        property(ffi::FindMemberProperty(&owner, name)).map(|found| Self::of(owner, found))
    }

    pub(super) fn of(owner: Object, real: &'static FProperty) -> Self {
        let info = ffi::DescribeProperty(real);
        let element = |pointer| property(pointer).map(|inner| Self::of(owner, inner).ty);
        let elements = [element(info.first), element(info.second)];
        let of = Object::from_engine(info.of);
        let ty = if elements.iter().flatten().any(|ty| ty.is_borrowed()) {
            Type::borrowed(EStorage::Unsupported, None, owner, real)
        } else if matches!(info.storage, EStorage::Multicast | EStorage::Unsupported) {
            Type::borrowed(info.storage, of, owner, real)
        } else {
            Type::made(info.storage, of, elements, info.mask)
        };
        let offset = info.offset as usize;
        Self { ty, offset }
    }
}

impl Type {
    /// A type that is no container. `of` is the class or struct, where the storage needs one.
    pub fn simple(storage: EStorage, of: Option<Object>) -> &'static Self {
        Self::made(storage, of, [None; 2], u8::from(storage == EStorage::Bool))
    }

    pub fn container(
        storage: EStorage,
        first: &'static Self,
        second: Option<&'static Self>,
    ) -> Result<&'static Self, String> {
        let mut elements = [Some(first), second].into_iter().flatten();
        if let Some(bad) = elements.find(|ty| ty.first.is_some() || ty.is_borrowed()) {
            return Err(format!("a container cannot hold {}", bad.name));
        }
        if storage != EStorage::Array && first.flags & HAS_HASH == 0 {
            return Err(format!("{} cannot be a key: it has no hash", first.name));
        }
        Ok(Self::made(storage, None, [Some(first), second], 0))
    }

    fn made(
        storage: EStorage,
        of: Option<Object>,
        elements: [Option<&'static Self>; 2],
        mask: u8,
    ) -> &'static Self {
        // An enum is its integer.
        let of = of.filter(|_| storage.repr > EStorage::UInt64.repr);
        let key = Key::Made {
            storage,
            of: of.map(Object::weak),
            elements: elements.map(|element| element.map(|ty| ty.id)),
            mask,
        };
        Self::intern(key, || {
            let own_struct = of.filter(|_| storage == EStorage::Struct);
            let mut shape = vec![storage.repr];
            let mut structs = vec![own_struct.map_or(0, Object::address)];
            for element in elements.into_iter().flatten() {
                shape.push(element.storage.repr);
                structs.push(element.as_struct().map_or(0, Object::address));
            }
            let made = property(ffi::MakeProperty(&shape, &structs)).expect("a supported storage");
            let asset = own_struct.filter(|of| !of.is_native());
            TYPES.borrow_mut().assets.extend(asset.map(Object::pin));
            Self {
                mask,
                from_asset: asset.is_some() || elements.iter().flatten().any(|ty| ty.from_asset),
                ..Self::new(storage, of, elements, made)
            }
        })
    }

    fn borrowed(
        storage: EStorage,
        of: Option<Object>,
        owner: Object,
        real: &'static FProperty,
    ) -> &'static Self {
        let key = Key::Borrowed {
            property: std::ptr::from_ref(real) as usize,
            owner: owner.weak(),
            epoch: if owner.is_native() { 0 } else { epoch() },
        };
        Self::intern(key, || Self::new(storage, of, [None; 2], real))
    }

    fn intern(key: Key, make: impl FnOnce() -> Self) -> &'static Self {
        if let Some(known) = TYPES.borrow().known.get(&key) {
            return known;
        }
        let made = make();
        let mut types = TYPES.borrow_mut();
        let id = types.all.len();
        let ty = Box::leak(Box::new(Self { id, ..made }));
        types.all.push(ty);
        types.known.insert(key, ty);
        ty
    }

    fn new(
        storage: EStorage,
        of: Option<Object>,
        [first, second]: [Option<&'static Self>; 2],
        property: &'static FProperty,
    ) -> Self {
        let layout = ffi::PropertyLayout(property);
        let inner = |ty: Option<&'static Self>| ty.map_or("", |ty| &ty.name);
        let class = of.map_or_else(|| "UObject".into(), Object::type_name);
        let name = match storage {
            EStorage::String | EStorage::Name | EStorage::Text => format!("F{storage:?}"),
            EStorage::Class | EStorage::SoftClass => format!("subclass of {class}"),
            EStorage::Array | EStorage::Set => format!("T{storage:?}<{}>", inner(first)),
            EStorage::Map => format!("TMap<{}, {}>", inner(first), inner(second)),
            EStorage::Delegate => "delegate".into(),
            EStorage::Multicast => "multicast delegate".into(),
            EStorage::Unsupported => "a type that is not supported".into(),
            _ if storage.repr <= EStorage::Double.repr => format!("{storage:?}").to_lowercase(),
            _ => class,
        };
        Self {
            id: 0,
            storage,
            name,
            of: of.map(Object::weak),
            first,
            second,
            size: layout.size as usize,
            align: layout.align.max(1) as usize,
            mask: 0,
            property,
            flags: layout.flags,
            from_asset: false,
            fields: OnceCell::new(),
            holds_objects: OnceCell::new(),
        }
    }

    fn is_borrowed(&self) -> bool {
        matches!(self.storage, EStorage::Multicast | EStorage::Unsupported)
    }

    #[inline]
    pub fn is(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }

    /// Whether Lua sees a value of this type as a userdata that can be changed in place.
    #[inline]
    pub fn is_aggregate(&self) -> bool {
        use EStorage as S;
        matches!(
            self.storage,
            S::Struct | S::Array | S::Set | S::Map | S::Delegate | S::Multicast
        )
    }

    pub fn as_struct(&self) -> Option<Object> {
        self.of.filter(|_| self.storage == EStorage::Struct)?.get()
    }

    pub fn element(&self) -> &'static Self {
        self.first.expect("a container")
    }

    #[inline]
    pub(super) fn starts_as_zero(&self) -> bool {
        self.flags & ZERO_CONSTRUCTOR != 0
    }

    /// Whether a copy of the bytes is a copy of the value.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.flags & PLAIN_OLD_DATA != 0
    }

    #[inline]
    pub fn needs_destructor(&self) -> bool {
        self.flags & (PLAIN_OLD_DATA | NO_DESTRUCTOR) == 0
    }

    /// The fields of a struct. Any other type has none.
    pub fn fields(&self) -> &[Field] {
        self.fields.get_or_init(|| match self.as_struct() {
            Some(owner) => properties(owner).map(|it| Field::of(owner, it)).collect(),
            None => Vec::new(),
        })
    }

    /// Whether a value can contain a pointer that the engine's collector would have to know about.
    #[inline]
    pub fn holds_objects(&self) -> bool {
        *self
            .holds_objects
            .get_or_init(|| self.reaches_objects(&mut Vec::new()))
    }

    fn reaches_objects(&self, seen: &mut Vec<usize>) -> bool {
        if seen.contains(&self.id) {
            return false;
        }
        seen.push(self.id);
        let fields = self.fields().iter().map(|field| field.ty);
        let mut parts = fields.chain(self.first).chain(self.second);
        matches!(
            self.storage,
            EStorage::Object | EStorage::Class | EStorage::Interface
        ) || parts.any(|part| part.reaches_objects(seen))
    }
}

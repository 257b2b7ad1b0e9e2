//! Reads and writes one value in engine memory. Each method checks the storage that it assumes.

use std::mem::MaybeUninit;

use super::{Field, Frame, Object, Temporary, Type};
use crate::binding::ffi::{self, EStorage, FExtent, FSpawnRequest};

/// The engine counts a container's bytes in 32 bits, and stops the game when it cannot allocate.
const MAX_CONTAINER_BYTES: usize = 1 << 30;

/// A constructed value of a known type.
#[derive(Clone, Copy)]
pub struct Slot {
    pub ty: &'static Type,
    pub(super) address: *mut u8,
}

impl Slot {
    /// # Safety
    /// `address` holds a value of type `ty`, or is about to be given one by `construct`.
    #[inline]
    pub unsafe fn new(ty: &'static Type, address: *mut u8) -> Self {
        Self { ty, address }
    }

    /// `field` was found on the class of `object`, or on one of its parents.
    #[inline]
    pub fn property(object: Object, field: Field) -> Self {
        let address = (object.address() + field.offset) as *mut u8;
        Self {
            ty: field.ty,
            address,
        }
    }

    /// `field` was found on this struct.
    #[inline]
    pub fn field(self, field: Field) -> Self {
        assert!(field.offset + field.ty.size <= self.ty.size);
        let address = self.address.wrapping_add(field.offset);
        Self {
            ty: field.ty,
            address,
        }
    }

    /// The part of this struct that is of type `parent`, if it inherits from that.
    pub fn as_parent(self, parent: &'static Type) -> Option<Self> {
        let inherits = ffi::IsChild(&*self.ty.as_struct()?, &*parent.as_struct()?);
        inherits.then_some(Self { ty: parent, ..self })
    }

    /// # Safety
    /// The memory is zeroed and holds no value yet.
    #[inline]
    pub unsafe fn construct(self) {
        if !self.ty.starts_as_zero() {
            // SAFETY: the caller's promise.
            unsafe { ffi::ConstructValue(self.ty.property, self.address) }
        }
    }

    /// # Safety
    /// The value is ours, and is not used again.
    #[inline]
    pub unsafe fn destruct(self) {
        if self.ty.needs_destructor() {
            // SAFETY: the caller's promise.
            unsafe { ffi::DestructValue(self.ty.property, self.address) }
        }
    }

    #[inline]
    pub fn copy_from(self, from: Self) {
        assert!(self.ty.is(from.ty) || self.ty.storage == EStorage::Unsupported);
        if self.ty.storage == EStorage::Bool {
            self.set_bool(from.bool());
        } else if self.ty.is_plain() {
            // SAFETY: both hold this type, which is copied as bytes.
            unsafe { self.address.copy_from(from.address, self.ty.size) }
        } else if self.address != from.address {
            // SAFETY: both hold this type.
            unsafe { ffi::CopyValue(self.ty.property, self.address, from.address) }
        }
    }

    /// Exchanges two values. Every reflected type may be moved as bytes.
    pub fn swap(self, other: Self) {
        assert!(self.ty.is(other.ty));
        if self.address != other.address {
            // SAFETY: two values of one type do not overlap.
            unsafe { std::ptr::swap_nonoverlapping(self.address, other.address, self.ty.size) }
        }
    }

    pub fn address(self) -> usize {
        self.address as usize
    }

    pub fn reset(self) {
        Temporary::with(self.ty, |empty| self.copy_from(empty));
    }

    pub fn equals(self, other: Self) -> bool {
        // SAFETY: both hold this type.
        self.ty.is(other.ty)
            && unsafe { ffi::SameValue(self.ty.property, self.address, other.address) }
    }

    #[inline]
    fn get<T: Copy>(self) -> T {
        debug_assert!(size_of::<T>() <= self.ty.size);
        // SAFETY: each caller has matched the storage to `T`.
        unsafe { self.address.cast::<T>().read_unaligned() }
    }

    #[inline]
    fn set<T: Copy>(self, value: T) {
        debug_assert!(size_of::<T>() <= self.ty.size);
        // SAFETY: each caller has matched the storage to `T`.
        unsafe { self.address.cast::<T>().write_unaligned(value) }
    }

    #[inline]
    pub fn bool(self) -> bool {
        self.get::<u8>() & self.ty.mask != 0
    }

    #[inline]
    pub fn set_bool(self, value: bool) {
        let others = self.get::<u8>() & !self.ty.mask;
        self.set(if value { others | self.ty.mask } else { others });
    }

    /// A `uint64` keeps its bits, as Lua's own unsigned operations expect.
    #[inline(always)]
    pub fn integer(self) -> i64 {
        // The usual width is spared the jump through a table.
        if self.ty.storage == EStorage::Int32 {
            self.get::<i32>().into()
        } else {
            self.other_integer()
        }
    }

    #[inline(never)]
    fn other_integer(self) -> i64 {
        match self.ty.storage {
            EStorage::Int8 => self.get::<i8>().into(),
            EStorage::Int16 => self.get::<i16>().into(),

            EStorage::UInt8 => self.get::<u8>().into(),
            EStorage::UInt16 => self.get::<u16>().into(),
            EStorage::UInt32 => self.get::<u32>().into(),
            EStorage::Int64 | EStorage::UInt64 => self.get(),
            _ => unreachable!("not an integer"),
        }
    }

    /// False, with nothing written, if the value is out of range.
    #[inline(always)]
    pub fn set_integer(self, value: i64) -> bool {
        if self.ty.storage == EStorage::Int32 {
            self.narrow::<i32>(value)
        } else {
            self.set_other_integer(value)
        }
    }

    #[inline(always)]
    fn narrow<T: TryFrom<i64> + Copy>(self, value: i64) -> bool {
        T::try_from(value).map(|value| self.set(value)).is_ok()
    }

    #[inline(never)]
    fn set_other_integer(self, value: i64) -> bool {
        match self.ty.storage {
            EStorage::Int8 => self.narrow::<i8>(value),
            EStorage::Int16 => self.narrow::<i16>(value),

            EStorage::UInt8 => self.narrow::<u8>(value),
            EStorage::UInt16 => self.narrow::<u16>(value),
            EStorage::UInt32 => self.narrow::<u32>(value),
            EStorage::Int64 | EStorage::UInt64 => self.narrow::<i64>(value),
            _ => unreachable!("not an integer"),
        }
    }

    #[inline]
    pub fn number(self) -> f64 {
        match self.ty.storage {
            EStorage::Float => self.get::<f32>().into(),
            EStorage::Double => self.get(),
            _ => unreachable!("not a number"),
        }
    }

    /// False, with nothing written, if the value is out of range.
    #[inline]
    pub fn set_number(self, value: f64) -> bool {
        match self.ty.storage {
            EStorage::Float if value.is_finite() && (value as f32).is_infinite() => return false,
            EStorage::Float => self.set(value as f32),
            EStorage::Double => self.set(value),
            _ => unreachable!("not a number"),
        }
        true
    }

    /// Lends the UTF-8 of a string, name or text, or of a soft pointer's path.
    pub fn text<R>(self, then: impl FnOnce(&[u8]) -> R) -> R {
        let mut short = MaybeUninit::<[u8; 256]>::uninit();
        let short = short.as_mut_ptr().cast();
        // SAFETY: C++ reads by the storage, and writes no more than the room that it is given.
        let read = |to, room| unsafe { ffi::ReadText(self.ty.storage, self.address, to, room) };
        let length = read(short, 256);
        if length <= 256 {
            // SAFETY: that many bytes were just written.
            return then(unsafe { std::slice::from_raw_parts(short, length) });
        }
        let mut long = vec![0; length];
        read(long.as_mut_ptr(), length);
        then(&long)
    }

    #[inline]
    pub fn set_text(self, text: &str) {
        // SAFETY: C++ writes by the storage.
        unsafe { ffi::WriteText(self.ty.storage, self.address, text.as_ptr(), text.len()) }
    }

    fn is_pointer(self) -> bool {
        use EStorage as S;
        matches!(
            self.ty.storage,
            S::Object | S::Class | S::WeakObject | S::SoftObject | S::SoftClass
        )
    }

    #[inline]
    pub fn object(self) -> Option<Object> {
        Object::from_engine(if self.is_pointer() {
            // SAFETY: the property is an `FObjectPropertyBase`.
            unsafe { ffi::ReadObject(self.ty.property, self.address) }
        } else {
            assert!(self.ty.storage == EStorage::Interface);
            // SAFETY: the value is an `FScriptInterface`.
            unsafe { ffi::ReadInterface(self.address) }
        })
    }

    /// The caller has checked the object's class.
    #[inline]
    pub fn set_object(self, object: Option<Object>) {
        let object = Object::pointer(object);
        if self.is_pointer() {
            // SAFETY: the property is an `FObjectPropertyBase`.
            unsafe { ffi::WriteObject(self.ty.property, self.address, object) }
        } else {
            assert!(self.ty.storage == EStorage::Interface);
            let class = Object::pointer(self.ty.of.and_then(|class| class.get()));
            // SAFETY: the value is an `FScriptInterface`.
            unsafe { ffi::WriteInterface(self.address, object, class) }
        }
    }

    /// Clears each pointer to an object that is destroyed or among `deleted`. A set or map loses such keys.
    /// Says whether this value itself, or a field of it, was such a pointer.
    pub fn forget_objects(self, deleted: &impl Fn(usize) -> bool) -> bool {
        if !self.ty.holds_objects() {
            return false;
        }
        match self.ty.storage {
            EStorage::Struct => {
                let fields = self.ty.fields().iter();
                fields
                    .filter(|it| self.field(**it).forget_objects(deleted))
                    .count()
                    > 0
            }
            EStorage::Array | EStorage::Set | EStorage::Map => {
                for index in 0..self.slots() {
                    if self
                        .key(index)
                        .is_some_and(|key| key.forget_objects(deleted))
                    {
                        self.remove(index, 1);
                    } else if let Some(item) = self.item(index) {
                        item.forget_objects(deleted);
                    }
                }
                false
            }
            _ => {
                // Reading it properly could touch the object, so its address is compared first.
                let freed = deleted(self.get());
                let gone = freed || self.object().is_some_and(|it| !ffi::IsLive(&it));
                if gone {
                    // SAFETY: zero is the null value of an object pointer and of an interface.
                    unsafe { self.address.write_bytes(0, self.ty.size) }
                }
                gone
            }
        }
    }

    #[inline]
    fn extent(self) -> FExtent {
        match self.ty.storage {
            // SAFETY: the value is an array.
            EStorage::Array => unsafe { ffi::ArrayExtent(self.address) },
            // SAFETY: the value is a set or a map, and the property says which.
            EStorage::Set | EStorage::Map => unsafe {
                ffi::HashExtent(self.ty.property, self.address)
            },
            _ => unreachable!("not a container"),
        }
    }

    #[inline]
    pub fn count(self) -> usize {
        self.extent().count as usize
    }

    /// One more than the highest index in use. Sets and maps have holes.
    pub fn slots(self) -> usize {
        self.extent().slots as usize
    }

    /// The element of an array or set, or the value of a map.
    #[inline]
    pub fn item(self, index: usize) -> Option<Self> {
        let ty = self.ty.second.or(self.ty.first)?;
        if self.ty.storage != EStorage::Array {
            return self.entry(ty, index, false);
        }
        let extent = self.extent();
        let address = extent.data.wrapping_add(index.wrapping_mul(ty.size));
        (index < extent.count as usize).then_some(Self { ty, address })
    }

    /// The element of a set or the key of a map. An array has none.
    pub fn key(self, index: usize) -> Option<Self> {
        let ty = self
            .ty
            .first
            .filter(|_| self.ty.storage != EStorage::Array)?;
        self.entry(ty, index, true)
    }

    fn entry(self, ty: &'static Type, index: usize, key: bool) -> Option<Self> {
        // SAFETY: the value is a set or a map, and C++ checks the index.
        let address =
            unsafe { ffi::HashEntry(self.ty.property, self.address, index.try_into().ok()?, key) };
        (!address.is_null()).then_some(Self { ty, address })
    }

    /// The index of an element, or of a map's key.
    pub fn find(self, wanted: Self) -> Option<usize> {
        assert!(wanted.ty.is(self.ty.element()));
        if self.ty.storage == EStorage::Array {
            return (0..self.count()).find(|&at| self.item(at).is_some_and(|it| it.equals(wanted)));
        }
        // SAFETY: the value is a set or a map with keys of this type.
        unsafe { ffi::HashFind(self.ty.property, self.address, wanted.address) }
            .try_into()
            .ok()
    }

    fn check_growth(self, added: usize) -> Result<(), String> {
        let size = self.ty.element().size + self.ty.second.map_or(0, |ty| ty.size);
        let most = MAX_CONTAINER_BYTES / size.max(1);
        if self.count().saturating_add(added) > most {
            return Err(format!("a {} holds at most {most} elements", self.ty.name));
        }
        Ok(())
    }

    /// Inserts default elements into an array.
    pub fn insert(self, index: usize, count: usize) -> Result<(), String> {
        assert!(self.ty.storage == EStorage::Array && index <= self.count());
        self.check_growth(count)?;
        // SAFETY: the value is an array, and the range was checked.
        unsafe { ffi::ArrayInsert(self.ty.property, self.address, index as u32, count as u32) };
        Ok(())
    }

    /// Adds to a set, or adds or replaces the pair of a map. Neither argument lies inside the container.
    pub fn add(self, key: Self, item: Self) -> Result<(), String> {
        assert!(self.ty.storage != EStorage::Array && key.ty.is(self.ty.element()));
        assert!(item.ty.is(self.ty.second.unwrap_or(key.ty)));
        self.check_growth(1)?;
        // SAFETY: the value is a set or a map of these types.
        unsafe { ffi::HashAdd(self.ty.property, self.address, key.address, item.address) };
        Ok(())
    }

    /// Removes a range from an array, or one entry from a set or map.
    pub fn remove(self, index: usize, count: usize) {
        if self.ty.storage == EStorage::Array {
            assert!(index + count <= self.count());
            // SAFETY: the value is an array, and the range was checked.
            unsafe { ffi::ArrayRemove(self.ty.property, self.address, index as u32, count as u32) }
        } else if self.key(index).is_some() {
            // SAFETY: the value is a set or a map, with an entry there.
            unsafe { ffi::HashRemove(self.ty.property, self.address, index as u32) }
        }
    }

    /// Points a single-cast delegate at a proxy, or at nothing.
    pub fn bind(self, proxy: Option<Object>) {
        assert!(self.ty.storage == EStorage::Delegate);
        // SAFETY: the value is an `FScriptDelegate`.
        unsafe { ffi::BindDelegate(self.address, Object::pointer(proxy)) }
    }

    /// `owner` is the object whose property this is, if it is not part of a struct.
    pub fn add_listener(self, owner: Option<Object>, proxy: Object) {
        assert!(self.ty.storage == EStorage::Multicast);
        // SAFETY: the value is a multicast delegate, with its real property.
        unsafe {
            ffi::AddToMulticast(
                self.ty.property,
                Object::pointer(owner),
                self.address,
                &proxy,
            )
        }
    }

    /// With no proxy, removes every listener.
    pub fn remove_listener(self, owner: Option<Object>, proxy: Option<Object>) {
        assert!(self.ty.storage == EStorage::Multicast);
        let (owner, proxy) = (Object::pointer(owner), Object::pointer(proxy));
        // SAFETY: the value is a multicast delegate, with its real property.
        unsafe { ffi::RemoveFromMulticast(self.ty.property, owner, self.address, proxy) }
    }

    pub fn is_bound(self) -> bool {
        assert!(matches!(
            self.ty.storage,
            EStorage::Delegate | EStorage::Multicast
        ));
        // SAFETY: the value is a delegate, and the property says of which kind.
        unsafe { ffi::IsDelegateBound(self.ty.property, self.address) }
    }

    /// `frame` has the delegate's signature.
    pub fn fire(self, frame: &Frame) {
        assert!(matches!(
            self.ty.storage,
            EStorage::Delegate | EStorage::Multicast
        ));
        // SAFETY: the value is a delegate. C++ copies it first, since a listener may free it.
        unsafe { ffi::FireDelegate(self.ty.property, self.address, frame.base()) }
    }

    pub fn set_latent_info(self, target: Object, ticket: i32) {
        assert!(self.ty.name == "FLatentActionInfo");
        // SAFETY: the value is that struct.
        unsafe { ffi::WriteLatentInfo(self.address, &target, ticket) }
    }

    /// Creates an actor at this transform, and stops before its construction script.
    pub fn begin_spawn(
        self,
        world: Object,
        class: Object,
        name: &str,
        request: &FSpawnRequest,
    ) -> Option<Object> {
        assert!(self.ty.name == "FTransform");
        // SAFETY: the value is that struct. C++ checks the classes of the objects.
        Object::from_engine(unsafe { ffi::BeginSpawn(&world, &class, self.address, name, request) })
    }

    pub fn finish_spawn(self, actor: Object) {
        assert!(self.ty.name == "FTransform");
        // SAFETY: the value is that struct.
        unsafe { ffi::FinishSpawn(&actor, self.address) }
    }
}

//! The parameters of a function, described once and forgotten when the engine frees it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Field, GameThread, Object, Type, Weak, types};
use crate::binding::ffi::{self, EStorage};

const CONST_PARM: u64 = 0x2;
const PARM: u64 = 0x80;
const OUT_PARM: u64 = 0x100;
const RETURN_PARM: u64 = 0x400;
const REFERENCE_PARM: u64 = 0x800_0000;

/// The engine's `EFunctionFlags`.
pub mod flags {
    pub const FINAL: u32 = 0x1;
    pub const NET: u32 = 0x40;
    pub const STATIC: u32 = 0x2000;
    pub const UBERGRAPH: u32 = 0x8000;
    pub const DELEGATE: u32 = 0x10_0000;
}

/// What a function takes and gives.
pub struct Signature {
    pub(in crate::binding) name: String,
    /// The function and its class, which exist while the signature is current. A declared signature has neither.
    reflected: Option<(Object, Object)>,
    function: Option<Weak>,
    pub(in crate::binding) flags: u32,
    /// In order, with the result wherever the engine has it.
    pub(in crate::binding) parameters: Vec<Parameter>,
    pub(in crate::binding) result: Option<usize>,
    /// Whether any parameter but the result carries a value back.
    pub(in crate::binding) has_outputs: bool,
    pub(in crate::binding) is_latent: bool,
    pub(super) size: usize,
    pub(super) align: usize,
    /// Whether zeroed memory is a whole frame, with nothing to destroy.
    pub(super) is_trivial: bool,
    current: Cell<bool>,
}

pub struct Parameter {
    pub name: String,
    pub ty: &'static Type,
    pub flow: Flow,
    /// The struct or enum, for reading a default value.
    pub of: Option<Weak>,
    pub(super) offset: usize,
    /// Whether the engine passes its address, as it does for a `const T&` too.
    pub(super) by_address: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    In,
    Out,
    /// `UPARAM(ref)`.
    Reference,
    Result,
    /// The `FLatentActionInfo` of a latent function.
    Latent,
}

/// A parameter of a function that reflection does not know.
#[derive(Clone, Copy)]
pub struct Declared {
    /// An `EValueKind`.
    pub kind: u8,
    /// The class or struct, for the kinds that have one.
    pub of: Option<Object>,
    /// Which way the value goes.
    pub role: Role,
}

/// Which way a declared parameter goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// By value, or by `const` reference.
    In,
    /// By reference.
    InOut,
    /// The return value.
    Result,
}

static KNOWN: GameThread<RefCell<FxHashMap<usize, Rc<Signature>>>> =
    GameThread::new(RefCell::new(FxHashMap::with_hasher(FxBuildHasher)));

pub(super) fn forget(address: usize) {
    if let Some(signature) = KNOWN.borrow_mut().remove(&address) {
        signature.current.set(false);
    }
}

pub(super) fn forget_all() {
    for signature in KNOWN.take().into_values() {
        signature.current.set(false);
    }
}

impl Parameter {
    #[inline]
    pub fn is_output(&self) -> bool {
        matches!(self.flow, Flow::Out | Flow::Reference)
    }

    fn of(function: Object, property: &'static ffi::FProperty) -> Option<Self> {
        let info = ffi::DescribeProperty(property);
        let has = |flag| info.flags & flag != 0;
        if !has(PARM) {
            return None;
        }
        let Field { ty, offset } = Field::of(function, property);
        let flow = if has(RETURN_PARM) {
            Flow::Result
        } else if ty.name == "FLatentActionInfo" {
            Flow::Latent
        } else if !has(OUT_PARM) || has(CONST_PARM) {
            Flow::In
        } else if has(REFERENCE_PARM) {
            Flow::Reference
        } else {
            Flow::Out
        };
        Some(Self {
            name: ffi::PropertyName(property),
            ty,
            flow,
            of: Object::from_engine(info.of).map(Object::weak),
            offset,
            by_address: has(OUT_PARM),
        })
    }
}

impl Signature {
    /// The signature of a `UFunction`.
    pub fn of(function: Object) -> Rc<Self> {
        crate::binding::lifetime::settle();
        if let Some(known) = KNOWN.borrow().get(&function.address()) {
            return known.clone();
        }
        let info = ffi::DescribeFunction(&function);
        let owner = Object::from_engine(info.owner).expect("a function has an outer");
        let name = format!("{}.{}", owner.type_name(), function.name());
        let parameters = types::properties(function).filter_map(|it| Parameter::of(function, it));
        let mut signature = Self::new(name, info.flags, parameters.collect());
        signature.reflected = Some((function, owner));
        signature.function = Some(function.weak());
        signature.size = signature.size.max(info.parameters_size as usize);
        let signature = Rc::new(signature);
        KNOWN
            .borrow_mut()
            .insert(function.address(), signature.clone());
        signature
    }

    /// The signature of a plain C++ function. Its frame is laid out as a C struct of the parameters.
    pub fn declare(name: &str, has_self: bool, declared: &[Declared]) -> Result<Rc<Self>, String> {
        let mut parameters = Vec::new();
        let mut end = 0_usize;
        for (position, Declared { kind, of, role }) in (1..).zip(declared) {
            let storage = EStorage { repr: *kind };
            if *kind > EStorage::Struct.repr || storage == EStorage::Struct && of.is_none() {
                return Err(format!(
                    "{name}: parameter {position} has a type that is not supported"
                ));
            }
            let ty = Type::simple(storage, *of);
            let offset = end.next_multiple_of(ty.align);
            end = offset + ty.size;
            parameters.push(Parameter {
                name: format!("#{position}"),
                ty,
                flow: match role {
                    Role::In => Flow::In,
                    Role::InOut => Flow::Out,
                    Role::Result => Flow::Result,
                },
                of: None,
                offset,
                by_address: false,
            });
        }
        let flags = if has_self { 0 } else { flags::STATIC };
        Ok(Rc::new(Self::new(name.to_owned(), flags, parameters)))
    }

    fn new(name: String, flags: u32, parameters: Vec<Parameter>) -> Self {
        let all = || parameters.iter();
        let align = all().map(|it| it.ty.align).max().unwrap_or(1);
        let end = all().map(|it| it.offset + it.ty.size).max().unwrap_or(0);
        Self {
            name,
            reflected: None,
            function: None,
            flags,
            result: all().position(|it| it.flow == Flow::Result),
            has_outputs: all().any(Parameter::is_output),
            is_latent: all().any(|it| it.flow == Flow::Latent),
            size: end.next_multiple_of(align),
            align,
            is_trivial: all().all(|it| it.ty.starts_as_zero() && !it.ty.needs_destructor()),
            parameters,
            current: Cell::new(true),
        }
    }

    /// False once the function has been freed or its class recompiled.
    #[inline]
    pub(in crate::binding) fn is_current(&self) -> bool {
        self.current.get()
    }

    /// The function and its class, while both exist.
    #[inline]
    pub(in crate::binding) fn reflected(&self) -> Option<(Object, Object)> {
        self.reflected.filter(|_| self.is_current())
    }

    /// The function, if it has outlived this description of it.
    pub(in crate::binding) fn function_now(&self) -> Option<Object> {
        self.function?.get()
    }

    #[inline]
    pub(in crate::binding) fn has(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }
}

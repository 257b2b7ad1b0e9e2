//! What a Lua function's name is to a class, and where the engine must be hooked for calls to reach it.

use luahotfix_reload::Kind;

use crate::binding;
use crate::bridge::{self, FFunctionData};
use crate::engine::Id;

// The engine's `EFunctionFlags`.
const NET: u32 = 0x40;
const NATIVE: u32 = 0x400;
const EVENT: u32 = 0x800;
const STATIC: u32 = 0x2000;
const UBERGRAPH: u32 = 0x8000;
const DELEGATE: u32 = 0x10_0000;
const BLUEPRINT_EVENT: u32 = 0x800_0000;

/// A function of the engine, as one class sees it.
#[derive(Clone, Copy)]
pub struct Member {
    class: Id,
    data: FFunctionData,
}

/// A place where calls can be caught.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Site {
    /// The function itself, which also catches the calls that are bound to it by pointer.
    InPlace(Id),
    /// A copy that one class, and so its subclasses, finds under the function's name.
    Alias { class: Id, function: Id },
}

/// What a function of a bound module is.
pub enum Role {
    /// Only Lua calls it.
    Lua,
    /// Only Lua calls it, though its author may expect more.
    Unreachable(String),
    /// The engine calls it in place of its own.
    Override(Member),
    /// It names a function that must not be replaced.
    Forbidden(String),
}

pub fn classify(class: Id, name: &str) -> Role {
    let Some(member) = Member::find(class, name) else {
        return binding::unsupported(name).map_or(Role::Lua, Role::Unreachable);
    };
    if let Some(reason) = member.off_limits() {
        Role::Forbidden(reason.to_owned())
    } else if member.has(NET) {
        Role::Forbidden("it is a network function, and RPCs are not supported yet".to_owned())
    } else if !member.is_static()
        && (member.has(BLUEPRINT_EVENT | EVENT) || member.data.is_rep_notify)
    {
        Role::Override(member)
    } else {
        Role::Unreachable(format!(
            "{}.{name} is not an event, so the engine goes on calling its own; luahotfix.patch can replace it",
            member.owner().name()
        ))
    }
}

impl Member {
    /// Letter case does not count, as in the engine.
    pub fn find(class: Id, name: &str) -> Option<Self> {
        let data = bridge::FindClassFunction(class.0, name);
        (data.id != 0).then_some(Self { class, data })
    }

    pub fn id(self) -> Id {
        Id(self.data.id)
    }

    pub fn owner(self) -> Id {
        Id(self.data.owner)
    }

    pub fn kind(self) -> Kind {
        if self.data.owner_is_native {
            Kind::Cpp
        } else {
            Kind::Blueprint
        }
    }

    pub fn is_static(self) -> bool {
        self.has(STATIC)
    }

    /// Why not even a patch may replace it, if so.
    pub fn off_limits(self) -> Option<&'static str> {
        if self.has(UBERGRAPH) {
            Some("it is the Blueprint's whole event graph; override its events one by one")
        } else if self.has(DELEGATE) {
            Some("it is a delegate's signature, which nothing calls")
        } else if self.data.owner_is_interface && self.data.owner == self.class.0 {
            Some("it belongs to an interface; name a class that implements it")
        } else {
            None
        }
    }

    /// Whether C++ calls it without going through reflection.
    pub fn is_called_directly(self) -> bool {
        self.data.owner_is_native && !self.has(EVENT | BLUEPRINT_EVENT)
    }

    /// The places to hook so that every reflected call on this class's objects is caught.
    pub fn sites(self) -> impl Iterator<Item = Site> {
        let FFunctionData {
            owner,
            owner_is_native,
            owner_is_interface,
            has_body,
            ..
        } = self.data;
        // An inherited event with no body, such as ReceiveTick, is left alone, or every actor would pay for it.
        // An interface's function is too, because its thunk is handed an interface's address and not an object.
        let in_place = !owner_is_interface && (has_body || owner == self.class.0);
        // From UE 5.5, C++ skips reflection for a BlueprintNativeEvent unless it finds one with a non-native owner.
        let skipped = owner_is_native && self.has(NATIVE) && self.has(EVENT) && !self.has(NET);
        let alias = Site::Alias {
            class: self.class,
            function: self.id(),
        };
        [
            in_place.then_some(Site::InPlace(self.id())),
            (skipped || !in_place).then_some(alias),
        ]
        .into_iter()
        .flatten()
    }

    fn has(self, any: u32) -> bool {
        self.data.flags & any != 0
    }
}

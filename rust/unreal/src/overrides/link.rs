//! Joins a patch to the function that it names: a marked C++ function if there is one, else a reflected one.

use std::cell::Cell;
use std::rc::Rc;
use std::{fmt, iter};

use mlua::{Function, Value};

use super::call::{Layer, Target};
use super::classify::Member;
use super::hooks::{self, Hook};
use super::patch_point::{self, Point};
use crate::binding::{Callee, Object, Signature};
use crate::bridge;
use crate::engine::{self, Id};
use crate::session::Session;

/// The first argument of `patch`.
#[derive(PartialEq)]
pub enum Scope {
    /// By path, so that it outlasts the class being collected and loaded again.
    Class(String),
    /// A C++ class or namespace that reflection does not know.
    Cpp(String),
}

/// A patch that is in force.
pub struct Link {
    pub layer: Rc<Layer>,
    pub callee: Callee,
    pub original: Callee,
}

/// What keeps calls coming to a patch.
pub enum Hold {
    Reflected {
        member: Member,
        _hooks: Vec<Rc<Hook>>,
    },
    Marked {
        _point: Rc<Point>,
    },
}

impl Scope {
    pub fn read(session: &Session, value: &Value) -> Result<Self, String> {
        if let Some(text) = value.as_string().map(|text| text.to_string_lossy()) {
            return Ok(match text.rsplit_once('/') {
                // `/Game/BP_Door` and `/Game/BP_Door.BP_Door` name the asset, whose class is what is meant.
                Some((_, asset)) if !asset.contains('.') => {
                    Self::Class(format!("{text}.{asset}_C"))
                }
                Some(_) if text.starts_with("/Script/") || text.ends_with("_C") => {
                    Self::Class(text)
                }
                Some(_) => Self::Class(text + "_C"),
                None => Self::Cpp(text),
            });
        }
        let class = session.binding.to_object(value).and_then(Id::of_class);
        let refusal = || {
            format!(
                "a class or a class's path expected, got {}",
                value.type_name()
            )
        };
        Ok(Self::Class(bridge::PathById(class.ok_or_else(refusal)?.0)))
    }
}

impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Class(text) | Self::Cpp(text)) = self;
        f.write_str(text.rsplit('.').next().unwrap_or(text))
    }
}

impl Link {
    /// `None` if the class is not loaded.
    pub fn new(
        session: &Rc<Session>,
        scope: &Scope,
        name: &str,
        function: &Function,
        serial: u64,
    ) -> Result<Option<(Rc<Self>, Hold)>, String> {
        let (class, point) = match scope {
            Scope::Cpp(scope) => (None, patch_point::hold(&format!("{scope}::{name}"))?),
            Scope::Class(path) => match Id::new(bridge::FindLoadedClass(path)) {
                Some(class) => (Some(class), marked_member(class, name)?),
                None => return Ok(None),
            },
        };
        let (target, has_self, signature, hold) = match (point, class) {
            (Some(point), _) => (
                Target::Point(point.number),
                point.has_self,
                point.signature.clone(),
                Hold::Marked { _point: point },
            ),
            (None, Some(class)) => {
                let member = Member::find(class, name)
                    .ok_or("no such function is reflected or marked as patchable")?;
                member.off_limits().map_or(Ok(()), Err)?;
                let signature = Signature::of(member.id().get().ok_or("its class is gone")?);
                let hold = Hold::Reflected {
                    member,
                    _hooks: hooks::hold(member)?,
                };
                (
                    Target::Function(member.id()),
                    !member.is_static(),
                    signature,
                    hold,
                )
            }
            (None, None) => {
                return Err("no such function is marked as patchable; give a class as UE.AActor, or by a path that starts with /".into());
            }
        };

        let label = format!("{scope}.{name}");
        let layer = Rc::new(Layer {
            label,
            serial,
            class,
            target,
            has_self,
            went_on: Cell::new(false),
            result: Default::default(),
        });
        let (below, owner) = (layer.clone(), Rc::downgrade(session));
        let original =
            session
                .binding
                .function(session.lua(), signature, move |object, arguments| {
                    let result = below.run_below(
                        owner.upgrade().ok_or("this Lua state is closing")?,
                        object,
                        arguments,
                    );
                    below.went_on.set(true);
                    below.result.copy_from(arguments);
                    result
                });
        let original = session
            .binding
            .callee(&original.map_err(|error| error.to_string())?);
        Ok(Some((
            Rc::new(Self {
                layer,
                callee: session.binding.callee(function),
                original,
            }),
            hold,
        )))
    }

    /// Whether the patch is for this object. An inherited function is shared with classes that were not named.
    pub fn covers(&self, object: Option<Object>) -> bool {
        match (self.layer.class, object) {
            (Some(class), Some(object)) if self.layer.has_self => {
                engine::class_of(object).is_subclass_of(class)
            }
            _ => true,
        }
    }
}

/// The nearest marked function of that name in the class or its parents, unless a reflected one is nearer.
fn marked_member(class: Id, name: &str) -> Result<Option<Rc<Point>>, String> {
    let owner = Member::find(class, name).map(Member::owner);
    for level in iter::successors(Some(class), |level| level.parent()) {
        let point = patch_point::hold(&format!("{}::{name}", bridge::CppNameOfClass(level.0)))?;
        if point.is_some() || owner == Some(level) {
            return Ok(point);
        }
    }
    Ok(None)
}

impl Hold {
    /// Which calls the patch misses, if any.
    pub fn caution(&self) -> Option<String> {
        let text =
            "direct C++ calls bypass it; LUAHOTFIX_PATCHABLE in the function would catch them";
        matches!(self, Self::Reflected { member, .. } if member.is_called_directly())
            .then(|| text.to_owned())
    }
}

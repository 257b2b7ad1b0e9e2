//! Gives every prototype of a function, of whatever age, that function's present code.

use std::ops::Range;
use std::rc::Rc;

use mlua::{Function, Value};
use rustc_hash::FxHashMap;

use crate::plan::reasons;
use crate::syntax::FunctionId;
use crate::version::{Analysis, Capture, Identity};
use crate::vm::{Body, Cell, Descriptor, Prototype, Supply, Swap, WeakPrototype, Workshop};
use crate::{Note, hash};

/// For each function, the prototypes that its closures may point to.
///
/// There is one for each way in which its variables have been captured. The collector takes those
/// that no closure and no parent uses any more.
#[derive(Default)]
pub struct Families(FxHashMap<Identity, Vec<Member>>);

#[derive(Clone)]
struct Member {
    prototype: WeakPrototype,
    /// What each upvalue of its closures is.
    captures: Rc<[Capture]>,
}

fn mismatch() -> mlua::Error {
    mlua::Error::runtime("the compiled code does not match its source")
}

fn captures(
    analysis: &Analysis,
    function: FunctionId,
    prototype: Prototype,
) -> mlua::Result<Rc<[Capture]>> {
    let known = &analysis.outline.functions[function].captures;
    let capture = |descriptor: Descriptor| {
        let name = hash::string(descriptor.name());
        let found = known.iter().find(|&&(known, _)| known == name);
        found
            .map(|&found| analysis.capture(found))
            .ok_or_else(mismatch)
    };
    prototype.descriptors().map(capture).collect()
}

impl Families {
    /// Takes in the prototypes that were compiled from `functions`.
    pub fn adopt(
        &mut self,
        workshop: &Workshop,
        analysis: &Analysis,
        functions: Range<FunctionId>,
        prototypes: &[Prototype],
    ) -> mlua::Result<()> {
        if functions.len() != prototypes.len() {
            return Err(mismatch());
        }
        for (function, &prototype) in functions.zip(prototypes) {
            self.add(
                workshop,
                analysis.functions[function],
                prototype,
                captures(analysis, function, prototype)?,
            );
        }
        Ok(())
    }

    fn add(
        &mut self,
        workshop: &Workshop,
        function: Identity,
        prototype: Prototype,
        captures: Rc<[Capture]>,
    ) {
        let prototype = workshop.downgrade(prototype);
        self.0.entry(function).or_default().push(Member {
            prototype,
            captures,
        });
    }

    fn members(&self, function: Identity) -> &[Member] {
        self.0.get(&function).map_or(&[], Vec::as_slice)
    }

    /// Whether `value` is a closure of that function.
    pub fn contains(
        &self,
        workshop: &Workshop,
        function: Identity,
        value: &Value,
    ) -> mlua::Result<bool> {
        for member in self.members(function) {
            if workshop.is_instance(value, &member.prototype)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// One version's compiled functions. They never run themselves; copies of them do.
pub struct Code<'w> {
    workshop: &'w Workshop<'w>,
    analysis: &'w Analysis,
    templates: Vec<Prototype<'w>>,
    /// For each function, the first one after those inside it.
    ends: Vec<FunctionId>,
    cells: FxHashMap<Identity, Cell>,
}

impl<'w> Code<'w> {
    pub fn new(
        workshop: &'w Workshop<'w>,
        analysis: &'w Analysis,
        chunk: &Function,
        cells: &[Option<Cell>],
    ) -> mlua::Result<Self> {
        let templates = workshop.prototype(chunk)?.descendants();
        let functions = &analysis.outline.functions;
        if templates.len() != functions.len() {
            return Err(mismatch());
        }
        let mut ends: Vec<_> = (1..=functions.len()).collect();
        for (id, function) in functions.iter().enumerate().rev() {
            if let Some(parent) = function.parent {
                ends[parent] = ends[parent].max(ends[id]);
            }
        }
        let cells = analysis.variables.iter().zip(cells);
        let cells = cells
            .filter_map(|(&variable, cell)| Some((variable, cell.clone()?)))
            .collect();
        Ok(Self {
            workshop,
            analysis,
            templates,
            ends,
            cells,
        })
    }

    /// Adds the swaps that bring the module's closures up to date, and names those that stay behind.
    pub fn stage(
        &self,
        families: &mut Families,
        swaps: &mut Vec<Swap<'w>>,
        notes: &mut Vec<Note>,
    ) -> mlua::Result<()> {
        families.0.retain(|_, members| {
            members.retain(|member| self.workshop.tracker.is_allocated(&member.prototype));
            !members.is_empty()
        });
        for (function, &identity) in self.analysis.functions.iter().enumerate() {
            let mut missing = None;
            for index in 0..families.members(identity).len() {
                let member = families.members(identity)[index].clone();
                if let Some(live) = self.workshop.revive(&member.prototype)? {
                    match self.update(families, function, live, &member.captures)? {
                        Ok(swap) => swaps.extend(swap),
                        Err(variable) => missing = Some(variable),
                    }
                }
            }
            notes.extend(missing.map(|name| {
                self.analysis.stale_note(
                    function,
                    reasons::uncaptured(&String::from_utf8_lossy(name)),
                )
            }));
        }
        Ok(())
    }

    /// The swap for one prototype, or the name of a variable that its closures cannot get.
    fn update(
        &self,
        families: &mut Families,
        function: FunctionId,
        live: Prototype<'w>,
        held: &[Capture],
    ) -> mlua::Result<Result<Option<Swap<'w>>, &'w [u8]>> {
        let template = self.templates[function];
        let wanted = captures(self.analysis, function, template)?;
        let position = |wanted| {
            held.iter()
                .position(|held| held == wanted)
                .map(|position| position as u8)
        };
        if let Some(positions) = wanted.iter().map(position).collect() {
            return self
                .workshop
                .refit(live, &self.body(families, function, positions)?)
                .map(Ok);
        }
        let supply = |(wanted, descriptor): (_, Descriptor<'w>)| {
            let shared = || self.cell(wanted).map(Supply::Shared);
            position(wanted)
                .map(Supply::Own)
                .or_else(shared)
                .ok_or(descriptor.name())
        };
        let supplies: Vec<_> = match wanted
            .iter()
            .zip(template.descriptors())
            .map(supply)
            .collect()
        {
            Ok(supplies) => supplies,
            Err(name) => return Ok(Err(name)),
        };
        let target = self.prototype(families, function, None)?;
        self.workshop
            .forward(live, target, template, &supplies)
            .map(Ok)
    }

    fn cell(&self, capture: &Capture) -> Option<&Cell> {
        match capture {
            Capture::File(variable) => self.cells.get(variable),
            Capture::Inner(..) => None,
        }
    }

    fn body(
        &self,
        families: &mut Families,
        function: FunctionId,
        positions: Vec<u8>,
    ) -> mlua::Result<Body<'w>> {
        let mut children = Vec::new();
        let mut child = function + 1;
        while child < self.ends[function] {
            children.push(self.prototype(families, child, Some(&positions))?);
            child = self.ends[child];
        }
        Ok(Body {
            template: self.templates[function],
            positions,
            children,
        })
    }

    /// A prototype that is, or is about to be, up to date. With `positions`, it is one that a
    /// parent whose upvalues lie there can make closures of.
    fn prototype(
        &self,
        families: &mut Families,
        function: FunctionId,
        positions: Option<&[u8]>,
    ) -> mlua::Result<Prototype<'w>> {
        let (template, identity) = (self.templates[function], self.analysis.functions[function]);
        let wanted = captures(self.analysis, function, template)?;
        let descriptors = template
            .descriptors()
            .map(|own| positions.map_or(own, |positions| own.through(positions)));
        for member in families
            .members(identity)
            .iter()
            .filter(|member| member.captures == wanted)
        {
            let live = self.workshop.revive(&member.prototype)?;
            if let Some(live) = live
                .filter(|live| positions.is_none() || live.descriptors().eq(descriptors.clone()))
            {
                return Ok(live);
            }
        }
        let body = self.body(families, function, (0..wanted.len() as u8).collect())?;
        let prototype = self
            .workshop
            .build(&body, &descriptors.collect::<Vec<_>>())?;
        families.add(self.workshop, identity, prototype, wanted);
        Ok(prototype)
    }

    /// A closure of a function that the top level makes.
    pub fn closure(&self, families: &mut Families, function: FunctionId) -> mlua::Result<Function> {
        let wanted = captures(self.analysis, function, self.templates[function])?;
        let cells: Option<Vec<_>> = wanted.iter().map(|capture| self.cell(capture)).collect();
        self.workshop.closure(
            self.prototype(families, function, None)?,
            &cells.ok_or_else(mismatch)?,
        )
    }
}

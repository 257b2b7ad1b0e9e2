//! The methods of single-cast and multicast delegates.

use super::call_engine::Call;
use super::callbacks::{self, Listener, Site};
use super::engine::{Arguments, Frame, Object, Slot};
use super::ffi::EStorage;
use super::lua::{Answer, Index, Place, Stack, Value};
use super::metatables::{methods, value_at};
use super::{call_lua, lifetime};

pub fn install(stack: Stack, hooks: Index) {
    let single = stack.push_table();
    stack.set_natives(
        single,
        methods!("": "Bind" => bind, "Unbind" => unbind, "Execute" => fire, "IsBound" => is_bound),
    );
    stack.set_field(hooks, "Delegate");
    let multicast = stack.push_table();
    stack.set_natives(
        multicast,
        methods!("": "Add" => add, "Remove" => remove, "Clear" => clear, "Broadcast" => fire, "IsBound" => is_bound),
    );
    stack.set_field(hooks, "Multicast");
}

/// A delegate that is about to change.
struct Changing {
    slot: Slot,
    /// The object, if the delegate is directly its property.
    holder: Option<Object>,
    site: Option<Site>,
}

impl Changing {
    fn at(stack: Stack, storage: EStorage) -> Result<Self, String> {
        stack.refuse_in_finalizer()?;
        stack.set_top(3);
        let wanted = if storage == EStorage::Delegate {
            "a single-cast delegate"
        } else {
            "a multicast delegate"
        };
        let value = value_at(stack, 1, &[storage], wanted)?;
        let property = match value.place() {
            Place::Property { owner, offset, .. } => owner.get().zip(Some(offset)),
            _ => None,
        };
        Ok(Self {
            slot: value.slot_mut()?,
            holder: property.map(|(holder, _)| holder),
            site: property.map(|(holder, offset)| (holder.address(), offset)),
        })
    }

    /// Notes that every callback but `kept` has left.
    fn vacate(&self, stack: Stack, kept: Option<Object>) {
        if let Some(site) = self.site {
            let proxies = callbacks::at(stack, site).into_iter();
            proxies
                .filter(|it| Some(*it) != kept)
                .for_each(|proxy| callbacks::leave(stack, site, proxy));
        }
    }
}

fn bind(stack: Stack) -> Answer {
    let delegate = Changing::at(stack, EStorage::Delegate)?;
    let proxy = Listener::read(stack, 2, delegate.slot.ty)?.place(stack, delegate.site)?;
    delegate.slot.bind(Some(proxy));
    delegate.vacate(stack, Some(proxy));
    Ok(0)
}

fn unbind(stack: Stack) -> Answer {
    let delegate = Changing::at(stack, EStorage::Delegate)?;
    delegate.slot.bind(None);
    delegate.vacate(stack, None);
    Ok(0)
}

fn add(stack: Stack) -> Answer {
    let delegate = Changing::at(stack, EStorage::Multicast)?;
    let proxy = Listener::read(stack, 2, delegate.slot.ty)?.place(stack, delegate.site)?;
    delegate.slot.add_listener(delegate.holder, proxy);
    Ok(0)
}

fn remove(stack: Stack) -> Answer {
    let delegate = Changing::at(stack, EStorage::Multicast)?;
    if let Some(proxy) = Listener::read(stack, 2, delegate.slot.ty)?.find(stack) {
        delegate.slot.remove_listener(delegate.holder, Some(proxy));
        if let Some(site) = delegate.site {
            callbacks::leave(stack, site, proxy);
        }
    }
    Ok(0)
}

fn clear(stack: Stack) -> Answer {
    let delegate = Changing::at(stack, EStorage::Multicast)?;
    delegate.slot.remove_listener(delegate.holder, None);
    delegate.vacate(stack, None);
    Ok(0)
}

fn either<'a>(stack: Stack) -> Result<&'a Value, String> {
    value_at(
        stack,
        1,
        &[EStorage::Delegate, EStorage::Multicast],
        "a delegate",
    )
}

fn is_bound(stack: Stack) -> Answer {
    stack.push_bool(either(stack)?.slot()?.is_bound());
    Ok(1)
}

/// A delegate that is not bound does nothing, and gives default results.
fn fire(stack: Stack) -> Answer {
    let value = either(stack)?;
    let call = Call::new(stack, 2);
    Frame::with(&*callbacks::signature_of(value.ty)?, |frame| {
        call.read(frame)?;
        stack.leave(|| value.slot().map(|delegate| delegate.fire(frame)))?;
        call.results(frame)
    })
}

/// The engine has called a proxy.
///
/// # Safety
/// `parameters` is laid out for the delegate that the proxy was bound to.
pub unsafe fn on_callback(proxy: usize, parameters: *mut u8) {
    crate::guard::catch("a delegate", || {
        let Some((state, target)) =
            lifetime::find_state(|state| state.callbacks.borrow().target(proxy))
        else {
            return;
        };
        // SAFETY: a proxy is bound only to delegates with its callback's signature.
        let arguments = unsafe { Arguments::from_buffer(&target.signature, parameters) };
        if let Err(error) = call_lua::call(&state, target.function, None, target.owner, &arguments)
        {
            tracing::error!(target: "lua", "{error}");
        }
    });
}

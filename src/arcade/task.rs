//! Work whose result is wanted only for as long as its owner is there.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;

/// Dropping it discards the result. The work itself goes on.
pub struct Task {
    _wanted: Rc<()>,
}

impl Task {
    pub fn spawn<T: 'static>(
        work: impl Future<Output = T> + 'static,
        done: impl FnOnce(T) + 'static,
    ) -> Self {
        let wanted = Rc::new(());
        let owner = Rc::downgrade(&wanted);
        spawn_local(async move {
            let result = work.await;
            if owner.strong_count() > 0 {
                done(result);
            }
        });
        Self { _wanted: wanted }
    }
}

//! Browsers are kept from one test to the next, because starting one takes seconds.

use std::ops::Deref;
use std::sync::{Mutex, PoisonError};

use crate::browser::Browser;
use crate::page::Page;

static IDLE: Mutex<Vec<Page>> = Mutex::new(Vec::new());

/// A blank [`Page`] that nothing else is using. When dropped it is checked for errors and kept for
/// another test, unless its own has failed.
pub struct PooledPage(Option<Page>);

impl PooledPage {
    pub fn take(browser: Browser) -> Self {
        let kept = {
            let mut idle = IDLE.lock().unwrap();
            let index = idle.iter().position(|page| page.browser() == browser);
            index.map(|index| idle.remove(index))
        };
        Self(Some(kept.unwrap_or_else(|| {
            // Two `xvfb-run`s that start together choose the same display.
            static LAUNCHING: Mutex<()> = Mutex::new(());
            let _alone = (browser == Browser::WebKit)
                .then(|| LAUNCHING.lock().unwrap_or_else(PoisonError::into_inner));
            Page::launch(browser)
        })))
    }

    /// Closes the browser, whatever state it is in.
    pub(crate) fn discard(mut self) {
        self.0 = None;
    }
}

impl Deref for PooledPage {
    type Target = Page;

    fn deref(&self) -> &Page {
        self.0.as_ref().expect("a page until it is dropped")
    }
}

impl Drop for PooledPage {
    fn drop(&mut self) {
        if let Some(mut page) = self.0.take().filter(|_| !std::thread::panicking()) {
            page.assert_no_errors();
            page.clear();
            IDLE.lock().unwrap().push(page);
        }
    }
}

pub fn close_idle_browsers() {
    let idle = std::mem::take(&mut *IDLE.lock().unwrap());
    std::thread::scope(|scope| {
        for page in idle {
            scope.spawn(|| drop(page));
        }
    });
}

//! Runs each test in its browsers, with the output and options of `cargo test`.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;

use libtest_mimic::{Arguments, Completion, Failed, Trial};

use crate::browser::Browser;
use crate::checkout::checkout;
use crate::page::Page;
use crate::pool::{PooledPage, close_idle_browsers};
use crate::skip::Skipped;

const MOST_AT_ONCE: usize = 4;

/// An entry of [`tests!`](crate::tests).
#[derive(Clone, Copy)]
pub struct Test {
    name: &'static str,
    function: fn(&Page),
    everywhere: bool,
}

impl Test {
    pub fn new(name: &'static str, function: fn(&Page)) -> Self {
        Self {
            name,
            function,
            everywhere: false,
        }
    }

    /// Marks it as testing something in which browsers differ.
    pub fn everywhere(self) -> Self {
        Self {
            everywhere: true,
            ..self
        }
    }
}

/// Defines `tests()` for an area. A test left off the list is dead code, which Clippy refuses.
///
/// Each runs in Chromium, and one listed as `name => everywhere` also in Firefox and WebKit.
/// If `BROWSERS` is set, every test runs in each browser that it names.
#[macro_export]
macro_rules! tests {
    ($($test:path $(=> $mark:ident)?),* $(,)?) => {
        pub fn tests() -> Vec<$crate::Test> {
            vec![$($crate::Test::new(stringify!($test), $test)$(.$mark())?),*]
        }
    };
}

/// Runs the tests of each named area, or of the one that `PONG_AREA` names. Each test has a browser
/// to itself.
pub fn run(areas: &[(&str, Vec<Test>)]) -> ExitCode {
    let mut arguments = Arguments::from_args();
    // A test spends much of its time waiting for frames, so it needs less than a core.
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    arguments
        .test_threads
        .get_or_insert(MOST_AT_ONCE.min(cores + 1));
    let wanted = std::env::var("PONG_AREA").ok();
    let areas = areas
        .iter()
        .filter(|(area, _)| wanted.as_ref().is_none_or(|wanted| wanted == area));
    let trials = areas
        .flat_map(|(area, tests)| trials(area, tests))
        .collect();
    let conclusion = libtest_mimic::run(&arguments, trials);
    close_idle_browsers();
    conclusion.exit_code()
}

/// Each browser's tests are spread evenly through the area, so that few copies of it are started.
fn trials(area: &str, tests: &[Test]) -> Vec<Trial> {
    let mut trials = Vec::new();
    for browser in Browser::chosen() {
        let runs_all = browser == Browser::Chromium || Browser::named().is_some();
        let chosen: Vec<_> = tests
            .iter()
            .filter(|test| runs_all || test.everywhere)
            .collect();
        for (index, &&test) in chosen.iter().enumerate() {
            let title = format!("{browser}::{area}::{}", test.name);
            let trial = Trial::ignorable_test(title, move || run_one(browser, test));
            trials.push((index * tests.len() / chosen.len(), trial));
        }
    }
    trials.sort_by_key(|(place, _)| *place);
    trials.into_iter().map(|(_, trial)| trial).collect()
}

fn run_one(browser: Browser, test: Test) -> Result<Completion, Failed> {
    let page = PooledPage::take(browser);
    let result = catch_unwind(AssertUnwindSafe(|| {
        (test.function)(&page);
        page.assert_no_errors();
    }));
    match result.map_err(|panic| panic.downcast::<Skipped>()) {
        Ok(()) => Ok(Completion::Completed),
        Err(Ok(skipped)) => {
            // Errors in a test that was cut short prove nothing.
            page.take_errors();
            Ok(Completion::ignored_with(skipped.0))
        }
        Err(Err(panic)) => {
            let message = panic
                .downcast_ref::<String>()
                .map_or("see above", String::as_str);
            // The browser may be what failed, and that must not hide the message.
            let evidence = catch_unwind(AssertUnwindSafe(|| evidence(&page, test.name)));
            page.discard();
            Err(format!("{message}\n{}", evidence.unwrap_or_default()).into())
        }
    }
}

fn evidence(page: &Page, test: &str) -> String {
    let mut report = format!("page errors: {:?}", page.take_errors());
    let browser = page.browser();
    // WebKitGTK's driver can wait for ever to photograph a page that is at rest.
    if browser != Browser::WebKit {
        let name = test.replace("::", "-");
        let picture = checkout(&format!("target/failures/{browser}-{name}.png"));
        page.screenshot(&picture);
        report += &format!("\nscreenshot: {}", picture.display());
    }
    report
}

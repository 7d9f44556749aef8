use std::panic::resume_unwind;

/// What a skipped test unwinds with: the reason.
pub struct Skipped(pub String);

/// Ends the test and reports it as ignored, for something that this browser or its driver cannot do.
pub fn skip(reason: &str) -> ! {
    resume_unwind(Box::new(Skipped(reason.to_owned())))
}

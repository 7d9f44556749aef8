/// Whether a build is for trying a change or for shipping.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Quick,
    Release,
}

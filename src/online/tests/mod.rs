//! Two sessions play each other through a simulated relay and network.

mod connection;
mod hostile;
mod play;
mod protocol;
mod simulation;

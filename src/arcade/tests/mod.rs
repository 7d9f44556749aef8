//! The arcade's state, formats and storage, with tabs and devices simulated.

mod daily;
mod damage;
mod device;
mod importing;
mod matches;
mod merging;
mod random_tabs;
mod routes;
mod samples;
mod seats;
mod syncing;
mod tab;
mod version_1;

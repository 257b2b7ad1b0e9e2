//! The `luahotfix` program, run as users run it.

mod desk;
mod install;
mod keygen;
mod pack;
mod plan;
mod publish;
mod run;
mod serve;

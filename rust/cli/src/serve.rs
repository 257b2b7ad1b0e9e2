//! `luahotfix serve`

use std::net::{IpAddr, Ipv4Addr};
use std::sync::mpsc;

use anyhow::Result;
use luahotfix_scripts::author::{Server, ServerEvent};

use crate::keys::Secret;
use crate::pack::Scripts;
use crate::progress;

const MOST_NAMES_SHOWN: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    scripts: Scripts,
    #[command(flatten)]
    secret: Secret,
    /// The address to listen on. Whoever can reach it can read the scripts.
    #[arg(long, default_value_t = Ipv4Addr::LOCALHOST.into())]
    listen: IpAddr,
    /// The port, or 0 for any free one.
    #[arg(long, default_value_t = 7878)]
    port: u16,
    /// The build of the games that connect, as in their settings.
    #[arg(long, default_value = "", hide_default_value = true)]
    build: String,
}

pub fn run(args: Args) -> Result<()> {
    let (selection, signer) = (args.scripts.selection(), args.secret.unlock()?);
    let (sender, events) = mpsc::channel();
    let address = (args.listen, args.port).into();
    let tell = move |event| _ = sender.send(event);
    let start = || Server::start(selection, signer, args.build, address, tell);
    let server = progress::during("Reading", start)?;
    println!(
        "Serving {} files at http://{}",
        server.file_count(),
        server.address()
    );
    for event in events {
        match event {
            ServerEvent::Changed(names) if names.len() > MOST_NAMES_SHOWN => {
                println!("Changed {} files", names.len());
            }
            ServerEvent::Changed(names) => names.iter().for_each(|it| println!("Changed {it}")),
            ServerEvent::Report(text) => println!("> {}", text.replace('\n', "\n> ")),
            ServerEvent::Failed(error) => eprintln!("error: {error}"),
        }
    }
    Ok(())
}

//! The `ndweave` command, for the program of that name and for the Python package.

mod call;
mod convert;
mod files;
mod grammar;
mod info;
mod listings;
mod plot;
mod progress;
mod report;
mod values;
mod writing;

use std::ffi::OsString;
use std::panic::{AssertUnwindSafe, catch_unwind};

use clap::ArgMatches;
use clap_complete::Shell;
use ndweave::{Device, using_device};
use serde_json::json;

use crate::report::{Failure, Outcome, Report};

fn perform(matches: &ArgMatches) -> Outcome<Report> {
    let (name, given) = matches.subcommand().ok_or_else(|| Failure::usage("name a command"))?;
    if name == "call" {
        return call::run(given);
    }
    using_device(Device::CPU, || match name {
        "devices" => Ok(listings::devices()),
        "ops" => listings::operators(given),
        "info" => info::run(given),
        "convert" => convert::run(given),
        "plot" => plot::run(given),
        _ => {
            let mut script = Vec::new();
            let shell: Shell = *grammar::required(given, "shell");
            clap_complete::generate(shell, &mut grammar::command(true), "ndweave", &mut script);
            Ok(Report::of_text("script", &String::from_utf8_lossy(&script)))
        }
    })
}

fn parse_and_perform(arguments: Vec<OsString>) -> Outcome<Report> {
    let arguments = [OsString::from("ndweave")].into_iter().chain(arguments);
    match grammar::command(false).try_get_matches_from(arguments) {
        Ok(matches) => perform(&matches),
        Err(error) if error.use_stderr() => {
            Err(Failure::usage(error.to_string().trim_start_matches("error: ").trim_end()))
        }
        Err(shown) if shown.kind() == clap::error::ErrorKind::DisplayVersion => {
            Ok(Report::new(shown.to_string(), json!({ "version": env!("CARGO_PKG_VERSION") })))
        }
        Err(help) => Ok(Report::of_text("help", &help.to_string())),
    }
}

/// Runs the command with the arguments after the program's name, and gives its exit code.
pub fn run(arguments: Vec<OsString>) -> u8 {
    // It is looked for here so that a mistake in the other arguments comes as JSON too.
    let is_json = arguments.iter().take_while(|word| *word != "--").any(|word| word == "--json");
    let outcome = catch_unwind(AssertUnwindSafe(|| parse_and_perform(arguments)));
    report::deliver(outcome.unwrap_or_else(|_| Err(Failure::internal())), is_json)
}

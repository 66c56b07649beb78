//! The command's arguments and their help.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use clap_complete::Shell;
use ndweave::plot::{ColorMap, Marker};
use ndweave::{DType, FileFormat, Kind, Operator, SType, Value};
use ndweave_array::table::FromValue;

use crate::plot::KINDS;

const EXIT_CODES: &str = "Exit codes: 0 done, 1 bad data or values, 2 bad usage, 3 the system \
    refused a file or a display,\n4 device, 5 memory, 6 no numerical solution, 70 a bug, 141 closed pipe.";

fn option(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help)
}

fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

fn choice<T: for<'a> FromValue<'a>>(name: &'static str, help: &'static str) -> Arg {
    let names = if let Kind::Choice(names) = T::KIND { names } else { &[] };
    option(name, "NAME", help).value_parser(PossibleValuesParser::new(names))
}

fn path(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    let path = Arg::new(name).value_name(value).help(help);
    path.value_parser(value_parser!(PathBuf)).value_hint(ValueHint::FilePath)
}

fn output(help: &'static str) -> Arg {
    path("output", "OUT", help).short('o').long("output")
}

fn reading() -> [Arg; 2] {
    [
        choice::<FileFormat>("from", "The input's format, if its content and name do not tell"),
        option("option", "NAME=VALUE", "An option of a text format, such as decimal=,")
            .action(ArgAction::Append),
    ]
}

fn writing() -> [Arg; 3] {
    [
        choice::<FileFormat>("to", "The output's format, if its name does not tell"),
        flag("compress", "Deflate an npz"),
        option("write-option", "NAME=VALUE", "An option for the writer alone")
            .action(ArgAction::Append),
    ]
}

fn convert() -> Command {
    let dtypes = PossibleValuesParser::new(DType::ALL.iter().map(|dtype| dtype.name()));
    Command::new("convert")
        .about("Write a file's arrays in another format")
        .arg(path("input", "IN", "The file, or FILE:NAME for one of its arrays").required(true))
        .arg(path("output", "OUT", "The file to write").required(true))
        .args(reading())
        .args(writing())
        .arg(option("dtype", "DTYPE", "Cast to this dtype").value_parser(dtypes))
        .arg(choice::<SType>("stype", "Change to this storage type"))
        .arg(option("names", "A,B", "Keep only these arrays").value_delimiter(','))
}

fn plot() -> Command {
    let number = |name, help| option(name, "NUMBER", help).allow_hyphen_values(true);
    Command::new("plot")
        .about("Draw a file's arrays")
        .arg(path("input", "FILE", "The file, or FILE:NAME for one of its arrays").required(true))
        .arg(output("The PNG or SVG file to write").required_unless_present("window"))
        .arg(flag("window", "Show the plot in a window, until that is closed"))
        .arg(option("kind", "KIND", "The kind of plot").value_parser(KINDS).default_value("auto"))
        .arg(option("title", "TEXT", "The title, in place of the file's name"))
        .arg(option("xlabel", "TEXT", "The name of the x axis"))
        .arg(option("ylabel", "TEXT", "The name of the y axis"))
        .arg(option("size", "WxH", "The size in pixels").default_value("800x600"))
        .arg(choice::<ColorMap>("colormap", "The colours of a spy, an image or a surface"))
        .arg(choice::<Marker>("marker", "The marker of a line or a scatter"))
        .arg(number("bins", "The bins of a histogram"))
        .arg(number("vmin", "The value at the low end of an image's colours"))
        .arg(number("vmax", "The value at the high end"))
        .args(reading())
}

/// With `completes`, it lists the operators' names, which would swamp the help and the errors.
pub fn command(completes: bool) -> Command {
    let mut operator = Arg::new("operator").value_name("OP");
    if completes {
        let names = ndweave::operators().map(Operator::full_name);
        operator = operator.value_parser(PossibleValuesParser::new(names));
    }
    let files = path("input", "FILE", "The files, or FILE:NAME for one array").num_args(1..);
    let arguments = Arg::new("arguments").value_name("NAME=VALUE").num_args(0..);
    let call = Command::new("call")
        .about("Run an operator on files")
        .arg(operator.clone().required(true).help("The operator; see `ndweave ops`"))
        .arg(arguments.allow_negative_numbers(true).help("Arguments, by name or by position"))
        .arg(output("The file for the results, which are otherwise printed"))
        .arg(option("device", "DEVICE", "Where to run: cpu, cuda:N, opencl:N or best"))
        .args(reading())
        .args(writing());
    Command::new("ndweave")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Inspect, convert, plot and compute on files of dense and sparse arrays")
        .after_help(EXIT_CODES)
        .arg_required_else_help(true)
        .arg(flag("json", "Answer in JSON, errors too").global(true))
        .subcommands([
            Command::new("devices").about("List the devices, and why a back end is missing"),
            Command::new("info").about("Describe files").arg(files.required(true)).args(reading()),
            convert(),
            plot(),
            Command::new("ops")
                .about("List the operators, or describe one")
                .arg(operator.help("An operator, or a library such as linalg")),
            call,
            Command::new("completions")
                .about("Print a shell's completion script")
                .arg(Arg::new("shell").required(true).value_parser(value_parser!(Shell))),
        ])
}

/// An argument that the grammar demands, or gives a default.
pub fn required<'a, T: Clone + Send + Sync + 'static>(given: &'a ArgMatches, name: &str) -> &'a T {
    given.get_one(name).expect("the grammar ensures it")
}

pub fn text<'a>(given: &'a ArgMatches, name: &str) -> Option<&'a str> {
    given.get_one::<String>(name).map(String::as_str)
}

pub fn texts<'a>(given: &'a ArgMatches, name: &str) -> Vec<&'a str> {
    given.get_many::<String>(name).into_iter().flatten().map(String::as_str).collect()
}

/// An argument that names a value of one of the library's types.
pub fn named<T: for<'a> FromValue<'a>>(
    given: &ArgMatches,
    name: &str,
) -> ndweave::Result<Option<T>> {
    text(given, name).map(|name| T::from_value(&Value::from(name))).transpose()
}

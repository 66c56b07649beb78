//! What both formats share: encodings, compression, block boundaries and damaged files.

use std::io;

use ndweave_core::ErrorKind;
use ndweave_io_parse::LibSvmOptions;

use crate::support::*;

const LIBSVM: &str = "# note\n1 qid:1 1:0.5 3:-2e3\n-1 qid:2 2:0.12345678901234567\n";
const COORDINATE: &str =
    "%%MatrixMarket matrix coordinate real symmetric\n% note\n3 3 2\n1 1 0.5\n3 2 -2e3\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(bytes).collect()
}

/// The same content as other programs save it.
fn respellings(text: &str) -> Vec<Vec<u8>> {
    let (head, tail) = text.split_at(text.len() / 2);
    let (before, after) = text.split_once("note").unwrap();
    vec![
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', " \t\n\n \n  ").into(),
        text.replace(' ', "\t").into(),
        text.trim_end().into(),
        [before.as_bytes(), b"caf\xe9 \0\xff", after.as_bytes()].concat(),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        gzip(format!("\u{feff}{text}")),
        gzip(utf16(text, u16::to_le_bytes)),
        [gzip(head), gzip(tail)].concat(),
        [bzip2(head), bzip2(tail)].concat(),
    ]
}

#[test]
fn text_reads_the_same_however_it_is_saved() {
    // Very short files are read as streams, and longer ones by position.
    for note in ["note".to_owned(), "note".repeat(200)] {
        for bytes in respellings(&LIBSVM.replace("note", &note)) {
            let options = LibSvmOptions::default();
            assert_eq!(table(bytes, options).unwrap(), table(LIBSVM, options).unwrap());
        }
        for bytes in respellings(&COORDINATE.replace("note", &note)) {
            assert_eq!(matrix(bytes).unwrap(), matrix(COORDINATE).unwrap());
        }
    }
}

#[test]
fn a_block_may_end_at_any_byte_of_a_line() {
    let options = LibSvmOptions::default();
    for line_end in ["\n", "\r\n", "\r"] {
        let line = format!("1 2:34{line_end}");
        for shift in 0..line.len() {
            let text = format!("#{}{line_end}{}", " ".repeat(shift), line.repeat(40_000));
            for pack in [String::into_bytes, |text: String| gzip(text)] {
                let read = table(pack(text.clone()), options).unwrap();
                assert!(read.rows.len() == 40_000 && read.rows.iter().all(|r| r == &[(1, 34.0)]));
                assert_refused(table(pack(text.clone() + "x"), options), "line 40002:");
            }
        }
    }
}

#[test]
fn a_line_or_a_file_may_end_at_the_edge_of_a_read() {
    let options = LibSvmOptions::default();
    for edge in [128 << 10, 130 << 10, 256 << 10] {
        for length in edge - 3..edge + 3 {
            let line = format!("{}7", " ".repeat(length - 1));
            for pack in [String::into_bytes, |text: String| gzip(text)] {
                assert_eq!(table(pack(line.clone()), options).unwrap().labels, [[7.0]]);
                assert_refused(table(pack(format!("{line}\r\n8\r\nx")), options), "line 3:");
            }
        }
    }
}

#[test]
fn the_first_bad_line_is_reported() {
    let text = format!("{}{}", "1 2:0.25\n".repeat(300_000), "1 2:x\n".repeat(300_000));
    for file in [Temporary::new(&text), Temporary::new(gzip(&text))] {
        let read = || table_at(&file.0, LibSvmOptions::default());
        on_thread_counts(|| assert_refused(read(), "line 300001:"));
    }
}

#[test]
fn damaged_compressed_data_is_an_error() {
    let text = LIBSVM.repeat(5000);
    for (name, packed) in [("gzip", gzip(&text)), ("bzip2", bzip2(&text))] {
        let cause = format!("the {name} data is truncated or corrupt");
        for length in [5, packed.len() / 2, packed.len() - 1] {
            assert_refused(table(&packed[..length], LibSvmOptions::default()), &cause);
        }
        let mut wrong_sum = packed.clone();
        wrong_sum[packed.len() - if name == "gzip" { 6 } else { 3 }] ^= 1;
        assert_refused(table(wrong_sum, LibSvmOptions::default()), &cause);
    }
}

#[test]
fn other_containers_are_named() {
    assert_refused(matrix(b"\xfd7zXZ\0\0"), "an xz file");
    assert_refused(matrix(gzip([&[b'a'; 257][..], b"ustar  \0"].concat())), "a tar archive");
    assert_refused(matrix(&utf16(COORDINATE, u16::to_le_bytes)[2..]), "byte order mark");
}

#[test]
fn a_missing_file_is_an_io_error() {
    let path = Temporary::new("").0.clone();
    let error = matrix_at(&path).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Io(io::ErrorKind::NotFound));
    assert!(error.to_string().contains(path.to_str().unwrap()));
    assert!(matches!(matrix_at(&std::env::temp_dir()).unwrap_err().kind(), ErrorKind::Io(_)));
}

#[cfg(unix)]
#[test]
fn a_pipe_is_read() {
    use std::io::Write;
    use std::os::fd::AsRawFd;

    let (text, options) = (LIBSVM.repeat(20_000), LibSvmOptions::default());
    let expected = table(&text, options).unwrap();
    let (reader, mut writer) = io::pipe().unwrap();
    let feeder = std::thread::spawn(move || writer.write_all(text.as_bytes()));
    let path = format!("/dev/fd/{}", reader.as_raw_fd());
    assert!(table_at(path.as_ref(), options).unwrap() == expected);
    feeder.join().unwrap().unwrap();
}

#[test]
fn mutated_files_give_a_sound_result_or_a_value_error() {
    let seeds = [
        LIBSVM,
        "1,2 3:1 1:1 3:1\n 2:1\n1\n",
        COORDINATE,
        "%%MatrixMarket matrix coordinate pattern symmetric\n3 3 3\n2 1\n3 1\n3 2",
        "%%MatrixMarket matrix array complex skew-symmetric\n3 3\n1 2\n3 4\n5 6\n",
        "%%MatrixMarket vector coordinate integer general\n5 2\n1 7\n5 -8\n",
    ];
    let words = ["9223372036854775807", "99999999", "0", "1e-", "qid:", "nan", "\r\n", "\u{feff}"];
    let (mut random, mut accepted) = (fastrand::Rng::with_seed(6), 0);
    for round in 0..30_000 {
        let seed = seeds[round % seeds.len()];
        let mut bytes = seed.as_bytes().to_vec();
        for _ in 0..random.usize(1..4) {
            // Most changes spare the banner, as any change there ends the read.
            let at = random.usize(..=bytes.len()).max(random.usize(..=bytes.len()));
            let new = match random.u8(..5) {
                0 => vec![],
                1 => vec![random.u8(..)],
                2 => words[random.usize(..words.len())].into(),
                _ => vec![*random.choice(b"0123 \t\n\r:,.-+e#%").unwrap()],
            };
            bytes.splice(at..bytes.len().min(at + random.usize(..3)), new);
        }
        if random.bool() {
            bytes.resize(600, b'\n');
        }
        let options = LibSvmOptions {
            n_features: random.bool().then(|| random.usize(..5)),
            zero_based: random.bool().then(|| random.bool()),
            multilabel: random.bool(),
            query_id: random.bool(),
            ..LibSvmOptions::default()
        };
        let outcome = match seed.starts_with('%') {
            true => matrix(&bytes).map(drop),
            false => table(&bytes, options).map(drop),
        };
        match outcome {
            Ok(()) => accepted += 1,
            refused => assert_refused(refused, ""),
        }
    }
    assert!(accepted > 1000, "{accepted}");
}

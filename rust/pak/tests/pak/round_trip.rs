use luahotfix_pak::{Error, Key, MAX_FILE_SIZE, Pak};

use crate::{Files, key, read, write};

fn awkward_files() -> Files {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut files = vec![
        ("empty.lua".into(), Vec::new()),
        ("a/b/c/deep.lua".into(), b"return 1".to_vec()),
        ("脚本/Ünï😀.lua".into(), b"return 2".to_vec()),
        (
            "noise.bin".into(),
            (0..70_000).map(|_| rng.u8(..)).collect(),
        ),
    ];
    for size in [15, 16, 2048, 65_535, 65_536, 65_537, 200_000] {
        let text = (0..size).map(|_| rng.u8(b'a'..b'e')).collect();
        files.push((format!("text/{size}.txt"), text));
    }
    files.extend((0..700).map(|it| (format!("many/{it}"), vec![it as u8; it])));
    files.sort();
    files
}

#[test]
fn what_is_written_reads_back_with_every_option() {
    let (files, key) = (awkward_files(), key());
    for compress in [false, true] {
        for key in [None, Some(&key)] {
            let archive = write(&files, compress, key).unwrap();
            assert!(read(&archive, key).unwrap() == files);
            let pak = Pak::open(&archive, key).unwrap();
            assert_eq!((pak.version(), pak.mount_point()), (11, "../../../Game/"));
            assert!(pak.holds_only_its_files());
            assert_eq!(pak.files().iter().any(|f| f.is_compressed()), compress);
        }
    }
}

#[test]
fn the_order_of_the_input_does_not_change_the_bytes() {
    let mut files = awkward_files();
    let first = write(&files, true, Some(&key())).unwrap();
    files.reverse();
    assert!(write(&files, true, Some(&key())).unwrap() == first);
}

#[test]
fn an_archive_may_be_empty() {
    assert_eq!(read(&write(&vec![], true, None).unwrap(), None), Ok(vec![]));
}

#[test]
fn encryption_hides_names_and_text_and_needs_the_right_key() {
    let files = vec![("secret.lua".into(), b"secret".to_vec())];
    let archive = write(&files, false, Some(&key())).unwrap();
    assert!(!archive.windows(6).any(|window| window == b"secret"));
    assert_eq!(read(&archive, None), Err(Error::NeedsKey));
    let other: Key = ("A".repeat(43) + "=").parse().unwrap();
    assert_eq!(read(&archive, Some(&other)), Err(Error::WrongKey));
    assert_eq!("c2hvcnQ=".parse::<Key>().err(), Some(Error::NotAKey));
}

#[test]
fn paths_that_differ_only_in_case_are_refused() {
    let files = vec![("A.lua".into(), vec![]), ("a.lua".into(), vec![])];
    let refusal = Error::SamePath("A.lua".into(), "a.lua".into());
    assert_eq!(write(&files, false, None), Err(refusal));
}

#[test]
fn a_file_over_the_limit_is_not_written() {
    let files = vec![("big".into(), vec![0; MAX_FILE_SIZE as usize + 1])];
    let result = write(&files, false, None);
    assert!(matches!(result, Err(Error::TooLarge(..))));
}

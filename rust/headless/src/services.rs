//! What the stand-in borrows from Rust: reading a pak, and HTTP.

use std::ffi::{CStr, c_char, c_void};
use std::time::Duration;
use std::{slice, thread};

use anyhow::Result;
use luahotfix_pak::Pak;

/// # Safety
/// `data` is valid for `size` bytes, or `size` is 0.
unsafe fn bytes<'a>(data: *const u8, size: usize) -> &'a [u8] {
    // An empty TArray has a null pointer, which a slice may not.
    if size == 0 {
        &[]
    } else {
        // SAFETY: the caller's promise.
        unsafe { slice::from_raw_parts(data, size) }
    }
}

/// # Safety
/// `archive` is valid for `size` bytes, and `visit` accepts `context`.
#[unsafe(no_mangle)]
unsafe extern "C" fn standin_read_pak(
    archive: *const u8,
    size: usize,
    context: *mut c_void,
    visit: extern "C" fn(*mut c_void, *const u8, usize, *const u8, usize),
) -> bool {
    // SAFETY: the caller's promise.
    let Ok(pak) = Pak::open(unsafe { bytes(archive, size) }, None) else {
        return false;
    };
    pak.files().iter().all(|file| {
        let path = format!("{}{}", pak.mount_point(), file.path);
        pak.read(file)
            .map(|content| {
                visit(
                    context,
                    path.as_ptr(),
                    path.len(),
                    content.as_ptr(),
                    content.len(),
                )
            })
            .is_ok()
    })
}

/// # Safety
/// The strings end with a zero, `body` is valid for `size` bytes, and `done` accepts `context` on any
/// thread.
#[unsafe(no_mangle)]
unsafe extern "C" fn standin_http(
    verb: *const c_char,
    url: *const c_char,
    headers: *const c_char,
    body: *const u8,
    size: usize,
    timeout: f32,
    context: usize,
    done: extern "C" fn(usize, i32, *const u8, usize),
) {
    let [verb, url, headers] = [verb, url, headers].map(|text| {
        // SAFETY: the caller's promise.
        unsafe { CStr::from_ptr(text) }
            .to_string_lossy()
            .into_owned()
    });
    // SAFETY: the caller's promise.
    let body = unsafe { bytes(body, size) }.to_vec();
    thread::spawn(move || {
        let (status, content) = fetch(&verb, &url, &headers, &body, timeout).unwrap_or_default();
        done(context, status.into(), content.as_ptr(), content.len());
    });
}

fn fetch(
    verb: &str,
    url: &str,
    headers: &str,
    body: &[u8],
    timeout: f32,
) -> Result<(u16, Vec<u8>)> {
    let config = ureq::Agent::config_builder()
        .proxy(None)
        .http_status_as_error(false)
        .timeout_global(Duration::try_from_secs_f32(timeout).ok());
    let mut request = ureq::http::Request::builder().method(verb).uri(url);
    for (name, value) in headers.lines().filter_map(|line| line.split_once(':')) {
        request = request.header(name, value);
    }
    let mut response = config.build().new_agent().run(request.body(body)?)?;
    // A TArray holds no more.
    let content = response
        .body_mut()
        .with_config()
        .limit(i32::MAX as u64)
        .read_to_vec()?;
    Ok((response.status().as_u16(), content))
}

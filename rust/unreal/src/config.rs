//! Turns the project's settings into the runtime's.

use std::path::Path;
use std::time::Duration;

use luahotfix_runtime::{Config, Library, Mode, Mount};

use crate::bridge::FSettingsData;

pub fn from_settings(settings: &FSettingsData) -> Result<Config, String> {
    let mode: Mode = settings.mode.parse().map_err(|error| format!("{error}"))?;
    let saved = Path::new(&settings.saved_folder);
    let places = [
        ("Project", Path::new(&settings.project_folder)),
        ("Plugin", Path::new(&settings.plugin_folder)),
        ("Saved", saved),
    ];
    let seconds = |count| {
        Duration::try_from_secs_f32(count)
            .ok()
            .filter(|it| !it.is_zero())
    };
    let text = |text: &str| Some(text.trim().to_owned()).filter(|it| !it.is_empty());

    let mut config = Config::new(mode);
    for mount in &settings.mounts {
        let parsed = Mount::parse(mount, &places);
        config
            .mounts
            .push(parsed.map_err(|error| format!("Script Roots: {error}"))?);
    }
    config.trusted_keys.clone_from(&settings.trusted_keys);
    config.pak_key = text(&settings.pak_key);
    config.build.clone_from(&settings.build);
    config.saved = Some(settings.store_folder.clone().into());
    config.inbox = Some(saved.join("Patches"));
    config.patch_url = text(&settings.patch_url);
    if let Some(url) = config.patch_url.as_ref().filter(|url| !url.contains("://")) {
        return Err(format!(
            "PatchUrl: {url} must start with https:// and be in quotes"
        ));
    }
    config.poll_every = seconds(settings.poll_seconds).unwrap_or(config.poll_every);
    config.healthy_after = seconds(settings.healthy_seconds);
    config.library = if settings.full_library {
        Library::Full
    } else {
        Library::Restricted
    };
    config.watch = settings.watch;
    config.shipping = settings.shipping;
    config.device.clone_from(&settings.device);
    Ok(config)
}

/// The script roots that are folders. Settings that are wrong give none.
pub fn script_folders(settings: &FSettingsData) -> Vec<String> {
    let mounts = from_settings(settings)
        .map(|config| config.mounts)
        .unwrap_or_default();
    let folders = mounts.into_iter().filter_map(|mount| match mount {
        Mount::Folder(folder) => Some(folder.to_string_lossy().into_owned()),
        _ => None,
    });
    folders.collect()
}

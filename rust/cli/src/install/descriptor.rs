//! The `.uproject` file. It is edited in place, so its layout and encoding stay.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8};
use jsonc_parser::cst::{CstNode, CstObject, CstObjectProp, CstRootNode};
use jsonc_parser::{ParseOptions, json};

use super::PLUGIN;
use super::edit::{Edit, encode_like};

pub struct Descriptor {
    path: PathBuf,
    bytes: Vec<u8>,
    root: CstRootNode,
    project: CstObject,
}

impl Descriptor {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = fs::read(path)?;
        let (text, _, is_lossy) = UTF_8.decode(&bytes);
        ensure!(
            !is_lossy && !text.contains('\0'),
            "it is not UTF-8, nor UTF-16 with a byte order mark"
        );
        let root = CstRootNode::parse(&text, &ParseOptions::default()).context("it is not JSON")?;
        let project = root
            .object_value()
            .filter(|it| field(it, "FileVersion").is_some());
        Ok(Self {
            path: path.into(),
            project: project.context("it has no FileVersion, so it is not a project descriptor")?,
            bytes,
            root,
        })
    }

    /// The plugins that it turns on or off.
    pub fn plugins(&self) -> impl Iterator<Item = (String, bool)> {
        self.list("Plugins").into_iter().filter_map(|entry| {
            let entry = entry.as_object()?;
            Some((name_of(&entry)?, is_enabled(&entry)))
        })
    }

    /// Folders of plugins outside the project, as written.
    pub fn plugin_folders(&self) -> impl Iterator<Item = String> {
        self.list("AdditionalPluginDirectories")
            .into_iter()
            .filter_map(text_of)
    }

    /// `None` if it is enabled already.
    pub fn enable_plugin(self) -> Result<Option<Edit>> {
        let plugins = field(&self.project, "Plugins")
            .unwrap_or_else(|| self.project.append("Plugins", json!([])));
        let not_a_list = || format!("Plugins in {} is not a list", self.path.display());
        let plugins = plugins.array_value().with_context(not_a_list)?;
        let mut entries = plugins
            .elements()
            .into_iter()
            .filter_map(|it| it.as_object());
        let is_ours =
            |it: &CstObject| name_of(it).is_some_and(|it| it.eq_ignore_ascii_case(PLUGIN));
        match entries.find(is_ours) {
            Some(entry) if is_enabled(&entry) => return Ok(None),
            Some(entry) => match field(&entry, "Enabled") {
                Some(enabled) => enabled.set_value(json!(true)),
                None => drop(entry.append("Enabled", json!(true))),
            },
            None => {
                plugins.ensure_multiline();
                plugins.append(json!({ "Name": PLUGIN, "Enabled": true }));
            }
        }
        let mark = &self.bytes[..Encoding::for_bom(&self.bytes).map_or(0, |found| found.1)];
        let bytes = [mark, &encode_like(mark, &self.root.to_string())].concat();
        Ok(Some(Edit::write(&self.path, bytes)))
    }

    fn list(&self, name: &str) -> Vec<CstNode> {
        let list = field(&self.project, name).and_then(|it| it.array_value());
        list.map(|it| it.elements()).unwrap_or_default()
    }
}

/// The engine reads keys without regard to letter case.
fn field(object: &CstObject, name: &str) -> Option<CstObjectProp> {
    let mut fields = object.properties().into_iter();
    fields.rfind(|it| {
        it.decoded_name()
            .is_some_and(|it| it.eq_ignore_ascii_case(name))
    })
}

fn text_of(node: CstNode) -> Option<String> {
    node.as_string_lit()?.decoded_value().ok()
}

fn name_of(plugin: &CstObject) -> Option<String> {
    text_of(field(plugin, "Name")?.value()?)
}

fn is_enabled(plugin: &CstObject) -> bool {
    let enabled = field(plugin, "Enabled").and_then(|it| it.value()?.as_boolean_lit());
    enabled.is_some_and(|it| it.value())
}

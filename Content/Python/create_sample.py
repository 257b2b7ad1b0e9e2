"""Creates the sample's Blueprint and map. In the editor's console, run: py create_sample.py

Python cannot place Blueprint nodes, so one step is left to you: open BP_Entity, and in its
PrintString function add a Print String node that says "PrintString from Blueprint".
"""

import unreal

BLUEPRINT: str = "/Game/BP_Entity"
MAP: str = "/Game/Maps/Sample"
ASSETS: unreal.EditorAssetSubsystem = unreal.get_editor_subsystem(unreal.EditorAssetSubsystem)


def create_blueprint() -> None:
    """Makes BP_Entity, a child of AEntity that has a PrintString function and names its script."""
    factory = unreal.BlueprintFactory()
    factory.set_editor_property("parent_class", unreal.Entity)
    folder, name = BLUEPRINT.rsplit("/", 1)
    tools = unreal.AssetToolsHelpers.get_asset_tools()
    blueprint = tools.create_asset(name, folder, unreal.Blueprint, factory)

    unreal.BlueprintEditorLibrary.add_function_graph(blueprint, "PrintString")
    unreal.BlueprintEditorLibrary.compile_blueprint(blueprint)
    defaults = unreal.get_default_object(ASSETS.load_blueprint_class(BLUEPRINT))
    defaults.set_editor_property("script_module", "Entity")
    ASSETS.save_loaded_asset(blueprint, only_if_is_dirty=False)
    unreal.log_warning("Open BP_Entity and give PrintString a node that prints: PrintString from Blueprint")


def create_map() -> None:
    """Makes a map that holds one BP_Entity."""
    levels = unreal.get_editor_subsystem(unreal.LevelEditorSubsystem)
    levels.new_level(MAP)
    entity = ASSETS.load_blueprint_class(BLUEPRINT)
    unreal.get_editor_subsystem(unreal.EditorActorSubsystem).spawn_actor_from_class(entity, unreal.Vector())
    levels.save_current_level()


if __name__ == "__main__":
    if not ASSETS.does_asset_exist(BLUEPRINT):
        create_blueprint()
    if not ASSETS.does_asset_exist(MAP):
        create_map()

using UnrealBuildTool;

public class LuaHotfixSampleEditorTarget : TargetRules
{
	public LuaHotfixSampleEditorTarget(TargetInfo Target) : base(Target)
	{
		Type = TargetType.Editor;
		DefaultBuildSettings = BuildSettingsVersion.Latest;
		IncludeOrderVersion = EngineIncludeOrderVersion.Latest;
		ExtraModuleNames.Add("LuaHotfixSample");
	}
}

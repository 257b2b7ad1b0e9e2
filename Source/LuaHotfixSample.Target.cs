using UnrealBuildTool;

public class LuaHotfixSampleTarget : TargetRules
{
	public LuaHotfixSampleTarget(TargetInfo Target) : base(Target)
	{
		Type = TargetType.Game;
		DefaultBuildSettings = BuildSettingsVersion.Latest;
		IncludeOrderVersion = EngineIncludeOrderVersion.Latest;
		ExtraModuleNames.Add("LuaHotfixSample");
	}
}

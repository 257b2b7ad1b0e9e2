using UnrealBuildTool;

public class LuaHotfixSample : ModuleRules
{
	public LuaHotfixSample(ReadOnlyTargetRules Target) : base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
		PrivateDependencyModuleNames.AddRange(new[]
		{
			"Core",
			"CoreUObject",
			"Engine",
			"InputCore",
			"LuaHotfix",
			"Slate",
			"SlateCore",
		});
	}
}

using UnrealBuildTool;

public class StandInTests : ModuleRules
{
	public StandInTests(ReadOnlyTargetRules Target) : base(Target)
	{
		PrivateDependencyModuleNames.AddRange(new[] { "Core", "CoreUObject", "Engine" });
	}
}

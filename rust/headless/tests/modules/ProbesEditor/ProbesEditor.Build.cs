using UnrealBuildTool;

public class ProbesEditor : ModuleRules
{
	public ProbesEditor(ReadOnlyTargetRules Target) : base(Target)
	{
		PrivateDependencyModuleNames.AddRange(new[] { "Core", "CoreUObject", "Engine", "UnrealEd" });
	}
}

using System.IO;
using UnrealBuildTool;

public class LuaHotfix : ModuleRules
{
	public LuaHotfix(ReadOnlyTargetRules Target) : base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;

		PublicDependencyModuleNames.AddRange(new[]
		{
			"Core",
			"CoreUObject",
			"DeveloperSettings",
			"Engine",
			"InputCore",
			"Slate",
		});
		PrivateDependencyModuleNames.AddRange(new[]
		{
			"HTTP",
			"Projects",
			"SlateCore",
		});

		LinkRustLibrary(Target);
	}

	// Only this module links the library: in the editor each module is a DLL, and would get a Lua of its own.
	private void LinkRustLibrary(ReadOnlyTargetRules Target)
	{
		bool bWindows = Target.Platform == UnrealTargetPlatform.Win64;
		string Library = Path.Combine(PluginDirectory, "Source", "ThirdParty", "LuaHotfixCore",
			Target.Platform.ToString(), bWindows ? "luahotfix_unreal.lib" : "libluahotfix_unreal.a");
		if (!File.Exists(Library))
		{
			throw new BuildException("LuaHotfix: {0} is missing. Build it with: cargo xtask library --platform {1}",
				Library, Target.Platform);
		}
		PublicAdditionalLibraries.Add(Library);

		if (bWindows)
		{
			PublicSystemLibraries.AddRange(new[]
			{
				"advapi32.lib", "bcrypt.lib", "dbghelp.lib", "kernel32.lib", "ntdll.lib", "userenv.lib", "ws2_32.lib",
			});
		}
		else if (Target.Platform == UnrealTargetPlatform.Linux)
		{
			PublicSystemLibraries.AddRange(new[] { "dl", "m", "pthread" });
		}
		else if (Target.Platform == UnrealTargetPlatform.Android)
		{
			PublicSystemLibraries.AddRange(new[] { "dl", "log", "unwind" });
		}
		else if (Target.Platform == UnrealTargetPlatform.Mac)
		{
			// The file watcher uses FSEvents.
			PublicFrameworks.AddRange(new[] { "CoreFoundation", "CoreServices" });
		}
	}
}

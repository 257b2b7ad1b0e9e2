#include "Services/Reports.h"

#include "Engine/GameInstance.h"
#include "LuaHotfix.h"
#include "LuaHotfixSubsystem.h"

namespace LuaHotfix
{
static FLuaHotfixFunctionChange ToFunctionChange(const FChangeData& Data)
{
	FLuaHotfixFunctionChange Function;
	Function.Name = ToFString(Data.name);
	Function.Line = static_cast<int32>(Data.line);
	Function.Change = static_cast<ELuaHotfixChange>(Data.change);
	Function.Kind = static_cast<ELuaHotfixKind>(Data.kind);
	for (const FBindingData& Binding : Data.bindings)
	{
		Function.Bindings.Add({ToFString(Binding.class_name), static_cast<ELuaHotfixBindingAction>(Binding.action)});
	}
	return Function;
}

static FLuaHotfixModuleReport ToModuleReport(const FModuleData& Data)
{
	FLuaHotfixModuleReport Module;
	Module.Name = ToFString(Data.name);
	Module.File = ToFString(Data.file);
	for (const FChangeData& Function : Data.functions)
	{
		Module.Functions.Add(ToFunctionChange(Function));
	}
	for (const FNoteData& Note : Data.notes)
	{
		Module.Notes.Add({static_cast<int32>(Note.line), ToFString(Note.text), Note.is_warning});
	}
	return Module;
}

static FLuaHotfixReport ToReport(const FReportData& Data)
{
	FLuaHotfixReport Report;
	Report.bSucceeded = Data.succeeded;
	Report.bHasWarnings = Data.has_warnings;
	Report.Text = ToFString(Data.text);
	Report.File = ToFString(Data.file);
	Report.Line = static_cast<int32>(Data.line);
	for (const FModuleData& Module : Data.modules)
	{
		Report.Modules.Add(ToModuleReport(Module));
	}
	return Report;
}

FLuaHotfixReport Perform(EAction Action, const TArray<FString>& Arguments)
{
	return ToReport(Core::Perform(Action, ToRust(Arguments)));
}

void BroadcastReport(uint64_t GameInstance, const FReportData& Data)
{
	const FLuaHotfixReport Report = ToReport(Data);
	ILuaHotfixModule::Get().OnReport().Broadcast(Report);

	const UGameInstance* Instance = FromId<UGameInstance>(GameInstance);
	if (ULuaHotfixSubsystem* Subsystem = Instance ? Instance->GetSubsystem<ULuaHotfixSubsystem>() : nullptr)
	{
		Subsystem->OnModuleHotfixed.Broadcast(Report);
	}
}
}

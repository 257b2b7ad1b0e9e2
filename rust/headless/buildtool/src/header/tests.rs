use std::path::Path;

use super::{parse, rules};

/// What the tool says of a header called `Thing.h` with this text after its includes.
fn complaints(text: &str) -> String {
    complaints_of(
        "Thing.h",
        &format!("#include \"Thing.generated.h\"\n{text}"),
    )
}

fn complaints_of(file: &str, source: &str) -> String {
    let path = Path::new(file);
    match parse::header("Game", path, source) {
        Ok(header) => rules::check(header.as_slice()).join("\n"),
        Err(fault) => fault.at(path),
    }
}

fn in_class(members: &str) -> String {
    complaints(&format!(
        "UCLASS() class GAME_API UThing : public UObject {{ GENERATED_BODY() public:\n{members}\n}};"
    ))
}

#[test]
fn a_correct_header_passes() {
    let members = r#"
        UPROPERTY(EditAnywhere, Category = "A, b", meta = (ClampMin = 1)) TMap<FName, int32> Counts;
        UPROPERTY(BlueprintReadOnly, Category = A) uint32 bLit : 1; // UFUNCTION() in a comment
        #if WITH_EDITORONLY_DATA
        UPROPERTY() uint64 Large{1};
        #endif
        UFUNCTION(BlueprintPure, Category = A) static int32 Sum(UPARAM(ref) TMap<FName, int32>& In, FVector At = FVector(1, 2, 3)) { return '}'; }"#;
    assert_eq!(in_class(members), "");
}

#[test]
fn each_rule_for_members_is_enforced_with_its_line() {
    for (members, expected) in [
        ("UPROPERTY(EditAnywhere) int32 A;", "needs a Category"),
        ("UFUNCTION(BlueprintCallable) void F();", "needs a Category"),
        (
            "private: UPROPERTY(BlueprintReadOnly, Category = A) int32 A;",
            "is private",
        ),
        (
            "UPROPERTY(BlueprintReadOnly, Category = A) uint32 A;",
            "not supported by Blueprints",
        ),
        ("UPROPERTY() TArray<TArray<int32>> A;", "cannot be nested"),
        (
            "UPROPERTY() std::string A;",
            "not a type that can be reflected",
        ),
        ("UPROPERTY() FVector* A;", "pointer to a struct"),
        (
            "UFUNCTION() void F(); UFUNCTION() void F(int32 A);",
            "cannot be overloaded",
        ),
        (
            "UPROPERTY() int32 A; UFUNCTION() void F(int32 A);",
            "named like a property",
        ),
        ("UFUNCTION() void F(TObjectPtr<UObject> A);", "members only"),
        ("UFUNCTION() void F(int32);", "a type and a name"),
        (
            "UFUNCTION(BlueprintNativeEvent) virtual void F();",
            "cannot be virtual",
        ),
        (
            "UENUM() enum class EInner : uint8 { A };",
            "inside a namespace or another type",
        ),
    ] {
        let said = in_class(members);
        assert!(
            said.starts_with("Thing.h:3: ") && said.contains(expected),
            "{members}: {said}"
        );
    }
}

#[test]
fn each_rule_for_types_is_enforced() {
    for (text, expected) in [
        ("USTRUCT() struct FThing {};", "needs GENERATED_BODY"),
        (
            "USTRUCT() struct Thing { GENERATED_BODY() };",
            "must start with F",
        ),
        (
            "USTRUCT() struct FThing { GENERATED_BODY() UFUNCTION() void F(); };",
            "a struct cannot",
        ),
        (
            "namespace N { USTRUCT() struct FThing { GENERATED_BODY() }; }",
            "inside a namespace",
        ),
        (
            "USTRUCT() template <class T> struct FThing {};",
            "templates",
        ),
        (
            "#if WITH_DEV_AUTOMATION_TESTS\nUSTRUCT() struct FThing { GENERATED_BODY() };\n#endif",
            "inside #if",
        ),
        (
            "UENUM(BlueprintType) enum class EThing : int32 { A };",
            "uint8",
        ),
        (
            "USTRUCT() struct FThing { GENERATED_BODY() }; UCLASS() class UThing { GENERATED_BODY() };",
            "also called Thing",
        ),
        (
            "#include \"Late.h\"\nUSTRUCT() struct FThing { GENERATED_BODY() };",
            "must be the last include",
        ),
    ] {
        let said = complaints(text);
        assert!(said.contains(expected), "{text}: {said}");
    }
    assert!(
        complaints_of("Thing.cpp", "USTRUCT() struct FThing { GENERATED_BODY() };")
            .contains("in a header")
    );
}

---@meta _
-- What scripts have besides reflection, for the Lua language server. LuaHotfix.WriteAnnotations copies this file, and
-- writes the reflected types beside it.

---@class UE
---@field EKeys table<string, FKey>
---@field OnModuleHotfixed fun(module: string)
---@field FActorSpawnParameters fun(): table
---@field TArray fun(element: any): TArray<any>
---@field TSet fun(element: any): TSet<any>
---@field TMap fun(key: any, value: any): TMap<any, any>
---@field LoadObject fun(path: string): any
---@field LoadClass fun(path: string): UClass?
---@field NewObject fun(class: UObject, outer?: UObject, name?: string, module?: string, initial?: any): any
UE = {}
UE4 = UE
LoadObject, LoadClass, NewObject = UE.LoadObject, UE.LoadClass, UE.NewObject

---@class UnLuaInput
---@field BindKey fun(module: table, key: string, event: string, handler: function, options?: table)
---@field BindAction fun(module: table, action: string, event: string, handler: function, options?: table)
---@field BindAxis fun(module: table, axis: string, handler: function, options?: table)

---@class UnLua
---@field Class fun(parent_module?: string): any
---@field Log fun(...: any)
---@field LogWarn fun(...: any)
---@field LogError fun(...: any)
---@field Ref fun(object: UObject): table # Keeps the object alive for as long as the result is.
---@field Unref fun(object: UObject)
---@field HotReload any
---@field Input UnLuaInput
UnLua = {}
Class, UEPrint = UnLua.Class, UnLua.Log

---@class Object
---@field Object UObject # The bare object behind `self`.
---@field Overridden table<string, function> # The bodies that Lua replaced. Call one with a dot, and pass `self`.
---@field Super any
---@field StaticClass fun(): UClass
---@field Load fun(path: string): any
---@field IsValid fun(self: UObject?): boolean
---@field GetName fun(self: UObject): string
---@field GetOuter fun(self: UObject): UObject
---@field GetClass fun(self: UObject): UClass
---@field GetWorld fun(self: UObject): UWorld
---@field IsA fun(self: UObject, class: UObject): boolean
local Object = {}

---Gives nil for an object of another class.
---@generic T
---@param class T
---@return T?
function Object:Cast(class) end

---@class UClass
---@field IsChildOf fun(self: UClass, parent: UObject): boolean
---@field GetDefaultObject fun(self: UClass): any

---@class UWorld
---@field SpawnActor fun(self: UWorld, class: UObject, transform?: FTransform, ...: any): any
---@field SpawnActorEx fun(self: UWorld, class: UObject, transform?: FTransform, ...: any): any

---@class Struct
---@field CopyFrom fun(self: Struct, other: Struct)

---@class Enum
---@field GetMaxValue fun(self?: Enum): integer
---@field GetNameStringByValue fun(self: Enum|integer, value?: integer): string
---@field GetDisplayNameTextByValue fun(self: Enum|integer, value?: integer): string

---@alias Callback [UObject, function]

---@class Delegate
---@field Bind fun(self: Delegate, owner: UObject, callback: function)
---@field Unbind fun(self: Delegate)
---@field Execute fun(self: Delegate, ...: any): ...
---@field IsBound fun(self: Delegate): boolean

---@class MulticastDelegate
---@field Add fun(self: MulticastDelegate, owner: UObject, callback: function)
---@field Remove fun(self: MulticastDelegate, owner: UObject, callback: function)
---@field Clear fun(self: MulticastDelegate)
---@field Broadcast fun(self: MulticastDelegate, ...: any)
---@field IsBound fun(self: MulticastDelegate): boolean

---@class Container
---@field Length fun(self: Container): integer
---@field Num fun(self: Container): integer
---@field Clear fun(self: Container)
---@field ToTable fun(self: Container): table
---@operator len: integer

---Indexed from 1.
---@class TArray<T> : Container, { [integer]: T }
---@field LastIndex fun(self: any): integer
---@field IsValidIndex fun(self: any, index: integer): boolean
---@field Add fun(self: any, value: T): integer
---@field AddUnique fun(self: any, value: T): integer
---@field Insert fun(self: any, value: T, index: integer)
---@field Append fun(self: any, values: any)
---@field Find fun(self: any, value: T): integer # 0 if it is not there.
---@field Contains fun(self: any, value: T): boolean
---@field Get fun(self: any, index: integer): T
---@field GetRef fun(self: any, index: integer): T
---@field GetData fun(self: any): any
---@field Set fun(self: any, index: integer, value: T)
---@field Swap fun(self: any, first: integer, second: integer)
---@field Shuffle fun(self: any)
---@field Remove fun(self: any, index: integer)
---@field RemoveItem fun(self: any, value: T): integer
---@field Resize fun(self: any, length: integer)
---@field Reserve fun(self: any, length: integer)

---@class TSet<T> : Container
---@field Add fun(self: any, value: T)
---@field Remove fun(self: any, value: T): boolean
---@field Contains fun(self: any, value: T): boolean
---@field ToArray fun(self: any): TArray<T>

---@class TMap<K, V> : Container
---@field Add fun(self: any, key: K, value: V)
---@field Remove fun(self: any, key: K): boolean
---@field Find fun(self: any, key: K): V?
---@field FindRef fun(self: any, key: K): V?
---@field Contains fun(self: any, key: K): boolean
---@field Keys fun(self: any): TArray<K>
---@field Values fun(self: any): TArray<V>

---These change the value in place.
---@class Numbers
---@field Set fun(self: Numbers, ...: number)
---@field Add fun(self: Numbers, other: Numbers|number)
---@field Sub fun(self: Numbers, other: Numbers|number)
---@field Mul fun(self: Numbers, other: Numbers|number)
---@field Div fun(self: Numbers, other: Numbers|number)

---@class Length : Numbers
---@field Size fun(self: Length): number
---@field SizeSquared fun(self: Length): number
---@field Dist fun(self: Length, other: Length): number
---@field DistSquared fun(self: Length, other: Length): number

---@class Direction : Length
---@field Normalize fun(self: Direction, tolerance?: number): boolean
---@field IsNormalized fun(self: Direction): boolean
---@field Dot fun(self: Direction, other: Direction): number

---@class FVector : Direction
---@field Cross fun(self: FVector, other: FVector): FVector
---@field Size2D fun(self: FVector): number
---@field SizeSquared2D fun(self: FVector): number
---@field Dist2D fun(self: FVector, other: FVector): number
---@field DistSquared2D fun(self: FVector, other: FVector): number
---@field CosineAngle2D fun(self: FVector, other: FVector): number
---@field RotateAngleAxis fun(self: FVector, degrees: number, axis: FVector): FVector
---@field ToRotator fun(self: FVector): FRotator
---@field ToQuat fun(self: FVector): FQuat
---@operator add(FVector|number): FVector
---@operator sub(FVector|number): FVector
---@operator mul(FVector|number): FVector
---@operator div(FVector|number): FVector
---@operator unm: FVector

---@class FVector2D : Direction
---@field Cross fun(self: FVector2D, other: FVector2D): number
---@operator add(FVector2D|number): FVector2D
---@operator sub(FVector2D|number): FVector2D
---@operator mul(FVector2D|number): FVector2D
---@operator div(FVector2D|number): FVector2D
---@operator unm: FVector2D

---@class FVector4 : Length
---@field Dot3 fun(self: FVector4, other: FVector4): number
---@field Cross fun(self: FVector4, other: FVector4): FVector4
---@field Size3 fun(self: FVector4): number
---@field SizeSquared3 fun(self: FVector4): number
---@field ToRotator fun(self: FVector4): FRotator
---@field ToQuat fun(self: FVector4): FQuat

---@class FIntPoint : Length

---@class FIntVector : Length

---@class FLinearColor : Numbers
---@field Clamp fun(self: FLinearColor, low?: number, high?: number): FLinearColor
---@field ToFColor fun(self: FLinearColor, srgb?: boolean): FColor

---@class FColor : Numbers
---@field ToLinearColor fun(self: FColor): FLinearColor

---@class Rotation : Numbers
---@field Normalize fun(self: Rotation, tolerance?: number)
---@field RotateVector fun(self: Rotation, vector: FVector): FVector
---@field UnrotateVector fun(self: Rotation, vector: FVector): FVector
---@field GetForwardVector fun(self: Rotation): FVector
---@field GetRightVector fun(self: Rotation): FVector
---@field GetUpVector fun(self: Rotation): FVector
---@field ToEuler fun(self: Rotation): FVector

---@class FRotator : Rotation
---@field ToQuat fun(self: FRotator): FQuat
---@field ToVector fun(self: FRotator): FVector
---@field GetNormalized fun(self: FRotator): FRotator
---@field Clamp fun(self: FRotator): FRotator
---@field Inverse fun(self: FRotator): FRotator
---@field GetUnitAxis fun(self: FRotator, axis: integer): FVector
---@operator add(FRotator|number): FRotator
---@operator sub(FRotator|number): FRotator
---@operator mul(FRotator|number): FRotator

---@class FQuat : Rotation
---@field FromAxisAndAngle fun(axis: FVector, radians: number, into?: FQuat): FQuat
---@field Slerp fun(from: FQuat, to: FQuat, alpha: number): FQuat
---@field ToAxisAndAngle fun(self: FQuat, into?: FVector): ...
---@field ToRotator fun(self: FQuat): FRotator
---@field GetNormalized fun(self: FQuat, tolerance?: number): FQuat
---@field Inverse fun(self: FQuat): FQuat
---@field GetAxisX fun(self: FQuat): FVector
---@field GetAxisY fun(self: FQuat): FVector
---@field GetAxisZ fun(self: FQuat): FVector
---@operator mul(FQuat): FQuat

---@class FTransform
---@field TransformPosition fun(self: FTransform, position: FVector): FVector
---@field TransformPositionNoScale fun(self: FTransform, position: FVector): FVector
---@field TransformVector fun(self: FTransform, vector: FVector): FVector
---@field TransformVectorNoScale fun(self: FTransform, vector: FVector): FVector
---@field TransformRotation fun(self: FTransform, rotation: FQuat): FQuat
---@field InverseTransformPosition fun(self: FTransform, position: FVector): FVector
---@field InverseTransformPositionNoScale fun(self: FTransform, position: FVector): FVector
---@field InverseTransformVector fun(self: FTransform, vector: FVector): FVector
---@field InverseTransformVectorNoScale fun(self: FTransform, vector: FVector): FVector
---@field InverseTransformRotation fun(self: FTransform, rotation: FQuat): FQuat
---@field Inverse fun(self: FTransform): FTransform
---@field Add fun(self: FTransform, other: FTransform)
---@field Mul fun(self: FTransform, other: FTransform)
---@field Blend fun(self: FTransform, from: FTransform, to: FTransform, alpha: number)
---@field BlendWith fun(self: FTransform, other: FTransform, alpha: number)
---@operator add(FTransform): FTransform
---@operator mul(FTransform): FTransform

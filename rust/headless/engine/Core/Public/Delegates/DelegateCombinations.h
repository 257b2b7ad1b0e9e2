// The header tool writes the class behind each dynamic delegate, under the delegate's name.
#pragma once

#define DECLARE_DELEGATE(Name) using Name = TDelegate<void()>;
#define DECLARE_MULTICAST_DELEGATE(Name) using Name = TMulticastDelegate<void()>;
#define DECLARE_DELEGATE_OneParam(Name, ...) using Name = TDelegate<void(__VA_ARGS__)>;
#define DECLARE_MULTICAST_DELEGATE_OneParam(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;
#define DECLARE_DELEGATE_TwoParams(Name, ...) using Name = TDelegate<void(__VA_ARGS__)>;
#define DECLARE_MULTICAST_DELEGATE_TwoParams(Name, ...) using Name = TMulticastDelegate<void(__VA_ARGS__)>;

#define DECLARE_DYNAMIC_DELEGATE(Name, ...) STANDIN_DELEGATE_##Name
#define DECLARE_DYNAMIC_DELEGATE_RetVal(Result, Name, ...) STANDIN_DELEGATE_##Name
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE(Name, ...) STANDIN_DELEGATE_##Name
#define DECLARE_DYNAMIC_DELEGATE_OneParam(Name, ...) STANDIN_DELEGATE_##Name
#define DECLARE_DYNAMIC_DELEGATE_RetVal_OneParam(Result, Name, ...) STANDIN_DELEGATE_##Name
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, ...) STANDIN_DELEGATE_##Name
#define DECLARE_DYNAMIC_DELEGATE_TwoParams(Name, ...) STANDIN_DELEGATE_##Name
#define DECLARE_DYNAMIC_DELEGATE_RetVal_TwoParams(Result, Name, ...) STANDIN_DELEGATE_##Name
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(Name, ...) STANDIN_DELEGATE_##Name
#define DECLARE_DYNAMIC_DELEGATE_ThreeParams(Name, ...) STANDIN_DELEGATE_##Name
#define DECLARE_DYNAMIC_DELEGATE_RetVal_ThreeParams(Result, Name, ...) STANDIN_DELEGATE_##Name
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(Name, ...) STANDIN_DELEGATE_##Name
#define DECLARE_DYNAMIC_DELEGATE_FourParams(Name, ...) STANDIN_DELEGATE_##Name
#define DECLARE_DYNAMIC_DELEGATE_RetVal_FourParams(Result, Name, ...) STANDIN_DELEGATE_##Name
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_FourParams(Name, ...) STANDIN_DELEGATE_##Name
#define DECLARE_DYNAMIC_DELEGATE_FiveParams(Name, ...) STANDIN_DELEGATE_##Name
#define DECLARE_DYNAMIC_DELEGATE_RetVal_FiveParams(Result, Name, ...) STANDIN_DELEGATE_##Name
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_FiveParams(Name, ...) STANDIN_DELEGATE_##Name

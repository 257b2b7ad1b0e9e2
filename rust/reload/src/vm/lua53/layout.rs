// Written by `cargo xtask generate`. Do not edit.
pub const LUA_TPROTO: u32 = 9;
pub const BIT_ISCOLLECTABLE: u32 = 64;
pub const CIST_LUA: u32 = 2;
pub const GCSatomic: u32 = 1;
pub const WHITE0BIT: u32 = 0;
pub const WHITE1BIT: u32 = 1;
pub const BLACKBIT: u32 = 2;
pub const SIZE_B: u32 = 9;
pub const SIZE_Bx: u32 = 18;
pub const SIZE_A: u32 = 8;
pub const SIZE_OP: u32 = 6;
pub const POS_OP: u32 = 0;
pub const POS_A: u32 = 6;
pub const POS_B: u32 = 23;
pub const POS_Bx: u32 = 14;
pub type __sig_atomic_t = ::std::os::raw::c_int;
pub type lua_Number = f64;
pub type lua_Integer = ::std::os::raw::c_longlong;
pub type lua_KContext = isize;
pub type lua_CFunction =
    ::std::option::Option<unsafe extern "C" fn(L: *mut lua_State) -> ::std::os::raw::c_int>;
pub type lua_KFunction = ::std::option::Option<
    unsafe extern "C" fn(
        L: *mut lua_State,
        status: ::std::os::raw::c_int,
        ctx: lua_KContext,
    ) -> ::std::os::raw::c_int,
>;
pub type lua_Alloc = ::std::option::Option<
    unsafe extern "C" fn(
        ud: *mut ::std::os::raw::c_void,
        ptr: *mut ::std::os::raw::c_void,
        osize: usize,
        nsize: usize,
    ) -> *mut ::std::os::raw::c_void,
>;
pub type lua_Hook =
    ::std::option::Option<unsafe extern "C" fn(L: *mut lua_State, ar: *mut lua_Debug)>;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct lua_Debug {
    pub event: ::std::os::raw::c_int,
    pub name: *const ::std::os::raw::c_char,
    pub namewhat: *const ::std::os::raw::c_char,
    pub what: *const ::std::os::raw::c_char,
    pub source: *const ::std::os::raw::c_char,
    pub currentline: ::std::os::raw::c_int,
    pub linedefined: ::std::os::raw::c_int,
    pub lastlinedefined: ::std::os::raw::c_int,
    pub nups: ::std::os::raw::c_uchar,
    pub nparams: ::std::os::raw::c_uchar,
    pub isvararg: ::std::os::raw::c_char,
    pub istailcall: ::std::os::raw::c_char,
    pub short_src: [::std::os::raw::c_char; 60usize],
    pub i_ci: *mut CallInfo,
}
pub type lu_mem = usize;
pub type l_mem = isize;
pub type lu_byte = ::std::os::raw::c_uchar;
#[repr(C)]
#[derive(Copy, Clone)]
pub union L_Umaxalign {
    pub n: lua_Number,
    pub u: f64,
    pub s: *mut ::std::os::raw::c_void,
    pub i: lua_Integer,
    pub l: ::std::os::raw::c_long,
}
pub type Instruction = ::std::os::raw::c_uint;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct GCObject {
    pub next: *mut GCObject,
    pub tt: lu_byte,
    pub marked: lu_byte,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union Value {
    pub gc: *mut GCObject,
    pub p: *mut ::std::os::raw::c_void,
    pub b: ::std::os::raw::c_int,
    pub f: lua_CFunction,
    pub i: lua_Integer,
    pub n: lua_Number,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct lua_TValue {
    pub value_: Value,
    pub tt_: ::std::os::raw::c_int,
}
pub type TValue = lua_TValue;
pub type StkId = *mut TValue;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct TString {
    pub next: *mut GCObject,
    pub tt: lu_byte,
    pub marked: lu_byte,
    pub extra: lu_byte,
    pub shrlen: lu_byte,
    pub hash: ::std::os::raw::c_uint,
    pub u: TString__bindgen_ty_1,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union TString__bindgen_ty_1 {
    pub lnglen: usize,
    pub hnext: *mut TString,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union UTString {
    pub dummy: L_Umaxalign,
    pub tsv: TString,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct Upvaldesc {
    pub name: *mut TString,
    pub instack: lu_byte,
    pub idx: lu_byte,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct LocVar {
    pub varname: *mut TString,
    pub startpc: ::std::os::raw::c_int,
    pub endpc: ::std::os::raw::c_int,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct Proto {
    pub next: *mut GCObject,
    pub tt: lu_byte,
    pub marked: lu_byte,
    pub numparams: lu_byte,
    pub is_vararg: lu_byte,
    pub maxstacksize: lu_byte,
    pub sizeupvalues: ::std::os::raw::c_int,
    pub sizek: ::std::os::raw::c_int,
    pub sizecode: ::std::os::raw::c_int,
    pub sizelineinfo: ::std::os::raw::c_int,
    pub sizep: ::std::os::raw::c_int,
    pub sizelocvars: ::std::os::raw::c_int,
    pub linedefined: ::std::os::raw::c_int,
    pub lastlinedefined: ::std::os::raw::c_int,
    pub k: *mut TValue,
    pub code: *mut Instruction,
    pub p: *mut *mut Proto,
    pub lineinfo: *mut ::std::os::raw::c_int,
    pub locvars: *mut LocVar,
    pub upvalues: *mut Upvaldesc,
    pub cache: *mut LClosure,
    pub source: *mut TString,
    pub gclist: *mut GCObject,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct LClosure {
    pub next: *mut GCObject,
    pub tt: lu_byte,
    pub marked: lu_byte,
    pub nupvalues: lu_byte,
    pub gclist: *mut GCObject,
    pub p: *mut Proto,
    pub upvals: [*mut UpVal; 1usize],
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union TKey {
    pub nk: TKey__bindgen_ty_1,
    pub tvk: TValue,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct TKey__bindgen_ty_1 {
    pub value_: Value,
    pub tt_: ::std::os::raw::c_int,
    pub next: ::std::os::raw::c_int,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct Node {
    pub i_val: TValue,
    pub i_key: TKey,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct Table {
    pub next: *mut GCObject,
    pub tt: lu_byte,
    pub marked: lu_byte,
    pub flags: lu_byte,
    pub lsizenode: lu_byte,
    pub sizearray: ::std::os::raw::c_uint,
    pub array: *mut TValue,
    pub node: *mut Node,
    pub lastfree: *mut Node,
    pub metatable: *mut Table,
    pub gclist: *mut GCObject,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct UpVal {
    pub v: *mut TValue,
    pub refcount: lu_mem,
    pub u: UpVal__bindgen_ty_1,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union UpVal__bindgen_ty_1 {
    pub open: UpVal__bindgen_ty_1__bindgen_ty_1,
    pub value: TValue,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct UpVal__bindgen_ty_1__bindgen_ty_1 {
    pub next: *mut UpVal,
    pub touched: ::std::os::raw::c_int,
}
#[repr(C)]
#[derive(Debug)]
pub struct lua_longjmp {
    _unused: [u8; 0],
}
pub type sig_atomic_t = __sig_atomic_t;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct stringtable {
    pub hash: *mut *mut TString,
    pub nuse: ::std::os::raw::c_int,
    pub size: ::std::os::raw::c_int,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct CallInfo {
    pub func: StkId,
    pub top: StkId,
    pub previous: *mut CallInfo,
    pub next: *mut CallInfo,
    pub u: CallInfo__bindgen_ty_1,
    pub extra: isize,
    pub nresults: ::std::os::raw::c_short,
    pub callstatus: ::std::os::raw::c_ushort,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union CallInfo__bindgen_ty_1 {
    pub l: CallInfo__bindgen_ty_1__bindgen_ty_1,
    pub c: CallInfo__bindgen_ty_1__bindgen_ty_2,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct CallInfo__bindgen_ty_1__bindgen_ty_1 {
    pub base: StkId,
    pub savedpc: *const Instruction,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct CallInfo__bindgen_ty_1__bindgen_ty_2 {
    pub k: lua_KFunction,
    pub old_errfunc: isize,
    pub ctx: lua_KContext,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct global_State {
    pub frealloc: lua_Alloc,
    pub ud: *mut ::std::os::raw::c_void,
    pub totalbytes: l_mem,
    pub GCdebt: l_mem,
    pub GCmemtrav: lu_mem,
    pub GCestimate: lu_mem,
    pub strt: stringtable,
    pub l_registry: TValue,
    pub seed: ::std::os::raw::c_uint,
    pub currentwhite: lu_byte,
    pub gcstate: lu_byte,
    pub gckind: lu_byte,
    pub gcrunning: lu_byte,
    pub allgc: *mut GCObject,
    pub sweepgc: *mut *mut GCObject,
    pub finobj: *mut GCObject,
    pub gray: *mut GCObject,
    pub grayagain: *mut GCObject,
    pub weak: *mut GCObject,
    pub ephemeron: *mut GCObject,
    pub allweak: *mut GCObject,
    pub tobefnz: *mut GCObject,
    pub fixedgc: *mut GCObject,
    pub twups: *mut lua_State,
    pub gcfinnum: ::std::os::raw::c_uint,
    pub gcpause: ::std::os::raw::c_int,
    pub gcstepmul: ::std::os::raw::c_int,
    pub panic: lua_CFunction,
    pub mainthread: *mut lua_State,
    pub version: *const lua_Number,
    pub memerrmsg: *mut TString,
    pub tmname: [*mut TString; 24usize],
    pub mt: [*mut Table; 9usize],
    pub strcache: [[*mut TString; 2usize]; 53usize],
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct lua_State {
    pub next: *mut GCObject,
    pub tt: lu_byte,
    pub marked: lu_byte,
    pub nci: ::std::os::raw::c_ushort,
    pub status: lu_byte,
    pub top: StkId,
    pub l_G: *mut global_State,
    pub ci: *mut CallInfo,
    pub oldpc: *const Instruction,
    pub stack_last: StkId,
    pub stack: StkId,
    pub openupval: *mut UpVal,
    pub gclist: *mut GCObject,
    pub twups: *mut lua_State,
    pub errorJmp: *mut lua_longjmp,
    pub base_ci: CallInfo,
    pub hook: lua_Hook,
    pub errfunc: isize,
    pub stacksize: ::std::os::raw::c_int,
    pub basehookcount: ::std::os::raw::c_int,
    pub hookcount: ::std::os::raw::c_int,
    pub nny: ::std::os::raw::c_ushort,
    pub nCcalls: ::std::os::raw::c_ushort,
    pub hookmask: sig_atomic_t,
    pub allowhook: lu_byte,
}
pub const OP_MOVE: OpCode = 0;
pub const OP_LOADK: OpCode = 1;
pub const OP_LOADKX: OpCode = 2;
pub const OP_LOADBOOL: OpCode = 3;
pub const OP_LOADNIL: OpCode = 4;
pub const OP_GETUPVAL: OpCode = 5;
pub const OP_GETTABUP: OpCode = 6;
pub const OP_GETTABLE: OpCode = 7;
pub const OP_SETTABUP: OpCode = 8;
pub const OP_SETUPVAL: OpCode = 9;
pub const OP_SETTABLE: OpCode = 10;
pub const OP_NEWTABLE: OpCode = 11;
pub const OP_SELF: OpCode = 12;
pub const OP_ADD: OpCode = 13;
pub const OP_SUB: OpCode = 14;
pub const OP_MUL: OpCode = 15;
pub const OP_MOD: OpCode = 16;
pub const OP_POW: OpCode = 17;
pub const OP_DIV: OpCode = 18;
pub const OP_IDIV: OpCode = 19;
pub const OP_BAND: OpCode = 20;
pub const OP_BOR: OpCode = 21;
pub const OP_BXOR: OpCode = 22;
pub const OP_SHL: OpCode = 23;
pub const OP_SHR: OpCode = 24;
pub const OP_UNM: OpCode = 25;
pub const OP_BNOT: OpCode = 26;
pub const OP_NOT: OpCode = 27;
pub const OP_LEN: OpCode = 28;
pub const OP_CONCAT: OpCode = 29;
pub const OP_JMP: OpCode = 30;
pub const OP_EQ: OpCode = 31;
pub const OP_LT: OpCode = 32;
pub const OP_LE: OpCode = 33;
pub const OP_TEST: OpCode = 34;
pub const OP_TESTSET: OpCode = 35;
pub const OP_CALL: OpCode = 36;
pub const OP_TAILCALL: OpCode = 37;
pub const OP_RETURN: OpCode = 38;
pub const OP_FORLOOP: OpCode = 39;
pub const OP_FORPREP: OpCode = 40;
pub const OP_TFORCALL: OpCode = 41;
pub const OP_TFORLOOP: OpCode = 42;
pub const OP_SETLIST: OpCode = 43;
pub const OP_CLOSURE: OpCode = 44;
pub const OP_VARARG: OpCode = 45;
pub const OP_EXTRAARG: OpCode = 46;
pub type OpCode = ::std::os::raw::c_uint;

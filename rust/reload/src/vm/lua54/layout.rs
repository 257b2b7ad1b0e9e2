// Written by `cargo xtask generate`. Do not edit.
pub const LUA_TUPVAL: u32 = 9;
pub const LUA_TPROTO: u32 = 10;
pub const BIT_ISCOLLECTABLE: u32 = 64;
pub const KGC_INC: u32 = 0;
pub const CIST_C: u32 = 2;
pub const GCSatomic: u32 = 2;
pub const WHITE0BIT: u32 = 3;
pub const WHITE1BIT: u32 = 4;
pub const BLACKBIT: u32 = 5;
pub const G_SURVIVAL: u32 = 1;
pub const G_OLD0: u32 = 2;
pub const AGEBITS: u32 = 7;
pub const SIZE_B: u32 = 8;
pub const SIZE_Bx: u32 = 17;
pub const SIZE_A: u32 = 8;
pub const SIZE_OP: u32 = 7;
pub const POS_OP: u32 = 0;
pub const POS_A: u32 = 7;
pub const POS_B: u32 = 16;
pub const POS_Bx: u32 = 15;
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
pub type lua_WarnFunction = ::std::option::Option<
    unsafe extern "C" fn(
        ud: *mut ::std::os::raw::c_void,
        msg: *const ::std::os::raw::c_char,
        tocont: ::std::os::raw::c_int,
    ),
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
    pub srclen: usize,
    pub currentline: ::std::os::raw::c_int,
    pub linedefined: ::std::os::raw::c_int,
    pub lastlinedefined: ::std::os::raw::c_int,
    pub nups: ::std::os::raw::c_uchar,
    pub nparams: ::std::os::raw::c_uchar,
    pub isvararg: ::std::os::raw::c_char,
    pub istailcall: ::std::os::raw::c_char,
    pub ftransfer: ::std::os::raw::c_ushort,
    pub ntransfer: ::std::os::raw::c_ushort,
    pub short_src: [::std::os::raw::c_char; 60usize],
    pub i_ci: *mut CallInfo,
}
pub type lu_mem = usize;
pub type l_mem = isize;
pub type lu_byte = ::std::os::raw::c_uchar;
pub type ls_byte = ::std::os::raw::c_schar;
pub type l_uint32 = ::std::os::raw::c_uint;
pub type Instruction = l_uint32;
#[repr(C)]
#[derive(Copy, Clone)]
pub union Value {
    pub gc: *mut GCObject,
    pub p: *mut ::std::os::raw::c_void,
    pub f: lua_CFunction,
    pub i: lua_Integer,
    pub n: lua_Number,
    pub ub: lu_byte,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct TValue {
    pub value_: Value,
    pub tt_: lu_byte,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union StackValue {
    pub val: TValue,
    pub tbclist: StackValue__bindgen_ty_1,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct StackValue__bindgen_ty_1 {
    pub value_: Value,
    pub tt_: lu_byte,
    pub delta: ::std::os::raw::c_ushort,
}
pub type StkId = *mut StackValue;
#[repr(C)]
#[derive(Copy, Clone)]
pub union StkIdRel {
    pub p: StkId,
    pub offset: isize,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct GCObject {
    pub next: *mut GCObject,
    pub tt: lu_byte,
    pub marked: lu_byte,
}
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
    pub contents: [::std::os::raw::c_char; 1usize],
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union TString__bindgen_ty_1 {
    pub lnglen: usize,
    pub hnext: *mut TString,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct Upvaldesc {
    pub name: *mut TString,
    pub instack: lu_byte,
    pub idx: lu_byte,
    pub kind: lu_byte,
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
pub struct AbsLineInfo {
    pub pc: ::std::os::raw::c_int,
    pub line: ::std::os::raw::c_int,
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
    pub sizeabslineinfo: ::std::os::raw::c_int,
    pub linedefined: ::std::os::raw::c_int,
    pub lastlinedefined: ::std::os::raw::c_int,
    pub k: *mut TValue,
    pub code: *mut Instruction,
    pub p: *mut *mut Proto,
    pub upvalues: *mut Upvaldesc,
    pub lineinfo: *mut ls_byte,
    pub abslineinfo: *mut AbsLineInfo,
    pub locvars: *mut LocVar,
    pub source: *mut TString,
    pub gclist: *mut GCObject,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct UpVal {
    pub next: *mut GCObject,
    pub tt: lu_byte,
    pub marked: lu_byte,
    pub v: UpVal__bindgen_ty_1,
    pub u: UpVal__bindgen_ty_2,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union UpVal__bindgen_ty_1 {
    pub p: *mut TValue,
    pub offset: isize,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union UpVal__bindgen_ty_2 {
    pub open: UpVal__bindgen_ty_2__bindgen_ty_1,
    pub value: TValue,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct UpVal__bindgen_ty_2__bindgen_ty_1 {
    pub next: *mut UpVal,
    pub previous: *mut *mut UpVal,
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
pub union Node {
    pub u: Node_NodeKey,
    pub i_val: TValue,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct Node_NodeKey {
    pub value_: Value,
    pub tt_: lu_byte,
    pub key_tt: lu_byte,
    pub next: ::std::os::raw::c_int,
    pub key_val: Value,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct Table {
    pub next: *mut GCObject,
    pub tt: lu_byte,
    pub marked: lu_byte,
    pub flags: lu_byte,
    pub lsizenode: lu_byte,
    pub alimit: ::std::os::raw::c_uint,
    pub array: *mut TValue,
    pub node: *mut Node,
    pub lastfree: *mut Node,
    pub metatable: *mut Table,
    pub gclist: *mut GCObject,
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
    pub func: StkIdRel,
    pub top: StkIdRel,
    pub previous: *mut CallInfo,
    pub next: *mut CallInfo,
    pub u: CallInfo__bindgen_ty_1,
    pub u2: CallInfo__bindgen_ty_2,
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
    pub savedpc: *const Instruction,
    pub trap: sig_atomic_t,
    pub nextraargs: ::std::os::raw::c_int,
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
pub union CallInfo__bindgen_ty_2 {
    pub funcidx: ::std::os::raw::c_int,
    pub nyield: ::std::os::raw::c_int,
    pub nres: ::std::os::raw::c_int,
    pub transferinfo: CallInfo__bindgen_ty_2__bindgen_ty_1,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct CallInfo__bindgen_ty_2__bindgen_ty_1 {
    pub ftransfer: ::std::os::raw::c_ushort,
    pub ntransfer: ::std::os::raw::c_ushort,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct global_State {
    pub frealloc: lua_Alloc,
    pub ud: *mut ::std::os::raw::c_void,
    pub totalbytes: l_mem,
    pub GCdebt: l_mem,
    pub GCestimate: lu_mem,
    pub lastatomic: lu_mem,
    pub strt: stringtable,
    pub l_registry: TValue,
    pub nilvalue: TValue,
    pub seed: ::std::os::raw::c_uint,
    pub currentwhite: lu_byte,
    pub gcstate: lu_byte,
    pub gckind: lu_byte,
    pub gcstopem: lu_byte,
    pub genminormul: lu_byte,
    pub genmajormul: lu_byte,
    pub gcstp: lu_byte,
    pub gcemergency: lu_byte,
    pub gcpause: lu_byte,
    pub gcstepmul: lu_byte,
    pub gcstepsize: lu_byte,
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
    pub survival: *mut GCObject,
    pub old1: *mut GCObject,
    pub reallyold: *mut GCObject,
    pub firstold1: *mut GCObject,
    pub finobjsur: *mut GCObject,
    pub finobjold1: *mut GCObject,
    pub finobjrold: *mut GCObject,
    pub twups: *mut lua_State,
    pub panic: lua_CFunction,
    pub mainthread: *mut lua_State,
    pub memerrmsg: *mut TString,
    pub tmname: [*mut TString; 25usize],
    pub mt: [*mut Table; 9usize],
    pub strcache: [[*mut TString; 2usize]; 53usize],
    pub warnf: lua_WarnFunction,
    pub ud_warn: *mut ::std::os::raw::c_void,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct lua_State {
    pub next: *mut GCObject,
    pub tt: lu_byte,
    pub marked: lu_byte,
    pub status: lu_byte,
    pub allowhook: lu_byte,
    pub nci: ::std::os::raw::c_ushort,
    pub top: StkIdRel,
    pub l_G: *mut global_State,
    pub ci: *mut CallInfo,
    pub stack_last: StkIdRel,
    pub stack: StkIdRel,
    pub openupval: *mut UpVal,
    pub tbclist: StkIdRel,
    pub gclist: *mut GCObject,
    pub twups: *mut lua_State,
    pub errorJmp: *mut lua_longjmp,
    pub base_ci: CallInfo,
    pub hook: lua_Hook,
    pub errfunc: isize,
    pub nCcalls: l_uint32,
    pub oldpc: ::std::os::raw::c_int,
    pub basehookcount: ::std::os::raw::c_int,
    pub hookcount: ::std::os::raw::c_int,
    pub hookmask: sig_atomic_t,
}
pub const OP_MOVE: OpCode = 0;
pub const OP_LOADI: OpCode = 1;
pub const OP_LOADF: OpCode = 2;
pub const OP_LOADK: OpCode = 3;
pub const OP_LOADKX: OpCode = 4;
pub const OP_LOADFALSE: OpCode = 5;
pub const OP_LFALSESKIP: OpCode = 6;
pub const OP_LOADTRUE: OpCode = 7;
pub const OP_LOADNIL: OpCode = 8;
pub const OP_GETUPVAL: OpCode = 9;
pub const OP_SETUPVAL: OpCode = 10;
pub const OP_GETTABUP: OpCode = 11;
pub const OP_GETTABLE: OpCode = 12;
pub const OP_GETI: OpCode = 13;
pub const OP_GETFIELD: OpCode = 14;
pub const OP_SETTABUP: OpCode = 15;
pub const OP_SETTABLE: OpCode = 16;
pub const OP_SETI: OpCode = 17;
pub const OP_SETFIELD: OpCode = 18;
pub const OP_NEWTABLE: OpCode = 19;
pub const OP_SELF: OpCode = 20;
pub const OP_ADDI: OpCode = 21;
pub const OP_ADDK: OpCode = 22;
pub const OP_SUBK: OpCode = 23;
pub const OP_MULK: OpCode = 24;
pub const OP_MODK: OpCode = 25;
pub const OP_POWK: OpCode = 26;
pub const OP_DIVK: OpCode = 27;
pub const OP_IDIVK: OpCode = 28;
pub const OP_BANDK: OpCode = 29;
pub const OP_BORK: OpCode = 30;
pub const OP_BXORK: OpCode = 31;
pub const OP_SHRI: OpCode = 32;
pub const OP_SHLI: OpCode = 33;
pub const OP_ADD: OpCode = 34;
pub const OP_SUB: OpCode = 35;
pub const OP_MUL: OpCode = 36;
pub const OP_MOD: OpCode = 37;
pub const OP_POW: OpCode = 38;
pub const OP_DIV: OpCode = 39;
pub const OP_IDIV: OpCode = 40;
pub const OP_BAND: OpCode = 41;
pub const OP_BOR: OpCode = 42;
pub const OP_BXOR: OpCode = 43;
pub const OP_SHL: OpCode = 44;
pub const OP_SHR: OpCode = 45;
pub const OP_MMBIN: OpCode = 46;
pub const OP_MMBINI: OpCode = 47;
pub const OP_MMBINK: OpCode = 48;
pub const OP_UNM: OpCode = 49;
pub const OP_BNOT: OpCode = 50;
pub const OP_NOT: OpCode = 51;
pub const OP_LEN: OpCode = 52;
pub const OP_CONCAT: OpCode = 53;
pub const OP_CLOSE: OpCode = 54;
pub const OP_TBC: OpCode = 55;
pub const OP_JMP: OpCode = 56;
pub const OP_EQ: OpCode = 57;
pub const OP_LT: OpCode = 58;
pub const OP_LE: OpCode = 59;
pub const OP_EQK: OpCode = 60;
pub const OP_EQI: OpCode = 61;
pub const OP_LTI: OpCode = 62;
pub const OP_LEI: OpCode = 63;
pub const OP_GTI: OpCode = 64;
pub const OP_GEI: OpCode = 65;
pub const OP_TEST: OpCode = 66;
pub const OP_TESTSET: OpCode = 67;
pub const OP_CALL: OpCode = 68;
pub const OP_TAILCALL: OpCode = 69;
pub const OP_RETURN: OpCode = 70;
pub const OP_RETURN0: OpCode = 71;
pub const OP_RETURN1: OpCode = 72;
pub const OP_FORLOOP: OpCode = 73;
pub const OP_FORPREP: OpCode = 74;
pub const OP_TFORPREP: OpCode = 75;
pub const OP_TFORCALL: OpCode = 76;
pub const OP_TFORLOOP: OpCode = 77;
pub const OP_SETLIST: OpCode = 78;
pub const OP_CLOSURE: OpCode = 79;
pub const OP_VARARG: OpCode = 80;
pub const OP_VARARGPREP: OpCode = 81;
pub const OP_EXTRAARG: OpCode = 82;
pub type OpCode = ::std::os::raw::c_uint;

// Code generated from templates/pairs.s.tmpl. DO NOT EDIT.

//go:build go1.27 && goexperiment.simd && wasm

#include "textflag.h"

TEXT ·pairs4x2(SB), NOSPLIT, $0-40
	MOVD sums+0(FP), R0
	MOVD a+8(FP), R1
	MOVD b+16(FP), R2
	MOVD size+24(FP), R4
	MOVD step+32(FP), R3
	Get R1; Get R4; I64Add; Set R4
	Get R2; Get R3; I64Add; Set R3
	RESUMEPOINT
loop:
	Get R2; I32WrapI64; V128Load $0; Set V8
	Get R3; I32WrapI64; V128Load $0; Set V9
	Get R1; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get R1; I32WrapI64; F32Load $16; F32x4Splat; Set V11
	Get R1; I32WrapI64; F32Load $32; F32x4Splat; Set V12
	Get R1; I32WrapI64; F32Load $48; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; I32x4DotI16x8S; I32x4Add; Set V0
	Get V4; Get V9; Get V10; I32x4DotI16x8S; I32x4Add; Set V4
	Get V1; Get V8; Get V11; I32x4DotI16x8S; I32x4Add; Set V1
	Get V5; Get V9; Get V11; I32x4DotI16x8S; I32x4Add; Set V5
	Get V2; Get V8; Get V12; I32x4DotI16x8S; I32x4Add; Set V2
	Get V6; Get V9; Get V12; I32x4DotI16x8S; I32x4Add; Set V6
	Get V3; Get V8; Get V13; I32x4DotI16x8S; I32x4Add; Set V3
	Get V7; Get V9; Get V13; I32x4DotI16x8S; I32x4Add; Set V7
	Get R2; I32WrapI64; V128Load $16; Set V8
	Get R3; I32WrapI64; V128Load $16; Set V9
	Get R1; I32WrapI64; F32Load $4; F32x4Splat; Set V10
	Get R1; I32WrapI64; F32Load $20; F32x4Splat; Set V11
	Get R1; I32WrapI64; F32Load $36; F32x4Splat; Set V12
	Get R1; I32WrapI64; F32Load $52; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; I32x4DotI16x8S; I32x4Add; Set V0
	Get V4; Get V9; Get V10; I32x4DotI16x8S; I32x4Add; Set V4
	Get V1; Get V8; Get V11; I32x4DotI16x8S; I32x4Add; Set V1
	Get V5; Get V9; Get V11; I32x4DotI16x8S; I32x4Add; Set V5
	Get V2; Get V8; Get V12; I32x4DotI16x8S; I32x4Add; Set V2
	Get V6; Get V9; Get V12; I32x4DotI16x8S; I32x4Add; Set V6
	Get V3; Get V8; Get V13; I32x4DotI16x8S; I32x4Add; Set V3
	Get V7; Get V9; Get V13; I32x4DotI16x8S; I32x4Add; Set V7
	Get R2; I32WrapI64; V128Load $32; Set V8
	Get R3; I32WrapI64; V128Load $32; Set V9
	Get R1; I32WrapI64; F32Load $8; F32x4Splat; Set V10
	Get R1; I32WrapI64; F32Load $24; F32x4Splat; Set V11
	Get R1; I32WrapI64; F32Load $40; F32x4Splat; Set V12
	Get R1; I32WrapI64; F32Load $56; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; I32x4DotI16x8S; I32x4Add; Set V0
	Get V4; Get V9; Get V10; I32x4DotI16x8S; I32x4Add; Set V4
	Get V1; Get V8; Get V11; I32x4DotI16x8S; I32x4Add; Set V1
	Get V5; Get V9; Get V11; I32x4DotI16x8S; I32x4Add; Set V5
	Get V2; Get V8; Get V12; I32x4DotI16x8S; I32x4Add; Set V2
	Get V6; Get V9; Get V12; I32x4DotI16x8S; I32x4Add; Set V6
	Get V3; Get V8; Get V13; I32x4DotI16x8S; I32x4Add; Set V3
	Get V7; Get V9; Get V13; I32x4DotI16x8S; I32x4Add; Set V7
	Get R2; I32WrapI64; V128Load $48; Set V8
	Get R3; I32WrapI64; V128Load $48; Set V9
	Get R1; I32WrapI64; F32Load $12; F32x4Splat; Set V10
	Get R1; I32WrapI64; F32Load $28; F32x4Splat; Set V11
	Get R1; I32WrapI64; F32Load $44; F32x4Splat; Set V12
	Get R1; I32WrapI64; F32Load $60; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; I32x4DotI16x8S; I32x4Add; Set V0
	Get V4; Get V9; Get V10; I32x4DotI16x8S; I32x4Add; Set V4
	Get V1; Get V8; Get V11; I32x4DotI16x8S; I32x4Add; Set V1
	Get V5; Get V9; Get V11; I32x4DotI16x8S; I32x4Add; Set V5
	Get V2; Get V8; Get V12; I32x4DotI16x8S; I32x4Add; Set V2
	Get V6; Get V9; Get V12; I32x4DotI16x8S; I32x4Add; Set V6
	Get V3; Get V8; Get V13; I32x4DotI16x8S; I32x4Add; Set V3
	Get V7; Get V9; Get V13; I32x4DotI16x8S; I32x4Add; Set V7
	Get R1; I64Const $64; I64Add; Set R1
	Get R2; I64Const $64; I64Add; Set R2
	Get R3; I64Const $64; I64Add; Set R3
	Get V0; Drop
	Get V1; Drop
	Get V2; Drop
	Get V3; Drop
	Get V4; Drop
	Get V5; Drop
	Get V6; Drop
	Get V7; Drop
	Get R1; Get R4; I64LtU
	If
		JMP loop
	End
	Get R0; I64Const $0; I64Add; I32WrapI64; Get V0; F32x4ConvertI32x4S; V128Store $0
	Get R0; I64Const $16; I64Add; I32WrapI64; Get V1; F32x4ConvertI32x4S; V128Store $0
	Get R0; I64Const $32; I64Add; I32WrapI64; Get V2; F32x4ConvertI32x4S; V128Store $0
	Get R0; I64Const $48; I64Add; I32WrapI64; Get V3; F32x4ConvertI32x4S; V128Store $0
	Get R0; I64Const $64; I64Add; I32WrapI64; Get V4; F32x4ConvertI32x4S; V128Store $0
	Get R0; I64Const $80; I64Add; I32WrapI64; Get V5; F32x4ConvertI32x4S; V128Store $0
	Get R0; I64Const $96; I64Add; I32WrapI64; Get V6; F32x4ConvertI32x4S; V128Store $0
	Get R0; I64Const $112; I64Add; I32WrapI64; Get V7; F32x4ConvertI32x4S; V128Store $0
	RET

TEXT ·pairs4x1(SB), NOSPLIT, $0-40
	MOVD sums+0(FP), R0
	MOVD a+8(FP), R1
	MOVD b+16(FP), R2
	MOVD size+24(FP), R4
	MOVD step+32(FP), R3
	Get R1; Get R4; I64Add; Set R4
	Get R2; Get R3; I64Add; Set R3
	RESUMEPOINT
loop:
	Get R2; I32WrapI64; V128Load $0; Set V8
	Get R1; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get R1; I32WrapI64; F32Load $16; F32x4Splat; Set V11
	Get R1; I32WrapI64; F32Load $32; F32x4Splat; Set V12
	Get R1; I32WrapI64; F32Load $48; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; I32x4DotI16x8S; I32x4Add; Set V0
	Get V1; Get V8; Get V11; I32x4DotI16x8S; I32x4Add; Set V1
	Get V2; Get V8; Get V12; I32x4DotI16x8S; I32x4Add; Set V2
	Get V3; Get V8; Get V13; I32x4DotI16x8S; I32x4Add; Set V3
	Get R2; I32WrapI64; V128Load $16; Set V8
	Get R1; I32WrapI64; F32Load $4; F32x4Splat; Set V10
	Get R1; I32WrapI64; F32Load $20; F32x4Splat; Set V11
	Get R1; I32WrapI64; F32Load $36; F32x4Splat; Set V12
	Get R1; I32WrapI64; F32Load $52; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; I32x4DotI16x8S; I32x4Add; Set V0
	Get V1; Get V8; Get V11; I32x4DotI16x8S; I32x4Add; Set V1
	Get V2; Get V8; Get V12; I32x4DotI16x8S; I32x4Add; Set V2
	Get V3; Get V8; Get V13; I32x4DotI16x8S; I32x4Add; Set V3
	Get R2; I32WrapI64; V128Load $32; Set V8
	Get R1; I32WrapI64; F32Load $8; F32x4Splat; Set V10
	Get R1; I32WrapI64; F32Load $24; F32x4Splat; Set V11
	Get R1; I32WrapI64; F32Load $40; F32x4Splat; Set V12
	Get R1; I32WrapI64; F32Load $56; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; I32x4DotI16x8S; I32x4Add; Set V0
	Get V1; Get V8; Get V11; I32x4DotI16x8S; I32x4Add; Set V1
	Get V2; Get V8; Get V12; I32x4DotI16x8S; I32x4Add; Set V2
	Get V3; Get V8; Get V13; I32x4DotI16x8S; I32x4Add; Set V3
	Get R2; I32WrapI64; V128Load $48; Set V8
	Get R1; I32WrapI64; F32Load $12; F32x4Splat; Set V10
	Get R1; I32WrapI64; F32Load $28; F32x4Splat; Set V11
	Get R1; I32WrapI64; F32Load $44; F32x4Splat; Set V12
	Get R1; I32WrapI64; F32Load $60; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; I32x4DotI16x8S; I32x4Add; Set V0
	Get V1; Get V8; Get V11; I32x4DotI16x8S; I32x4Add; Set V1
	Get V2; Get V8; Get V12; I32x4DotI16x8S; I32x4Add; Set V2
	Get V3; Get V8; Get V13; I32x4DotI16x8S; I32x4Add; Set V3
	Get R1; I64Const $64; I64Add; Set R1
	Get R2; I64Const $64; I64Add; Set R2
	Get V0; Drop
	Get V1; Drop
	Get V2; Drop
	Get V3; Drop
	Get R1; Get R4; I64LtU
	If
		JMP loop
	End
	Get R0; I64Const $0; I64Add; I32WrapI64; Get V0; F32x4ConvertI32x4S; V128Store $0
	Get R0; I64Const $16; I64Add; I32WrapI64; Get V1; F32x4ConvertI32x4S; V128Store $0
	Get R0; I64Const $32; I64Add; I32WrapI64; Get V2; F32x4ConvertI32x4S; V128Store $0
	Get R0; I64Const $48; I64Add; I32WrapI64; Get V3; F32x4ConvertI32x4S; V128Store $0
	RET

TEXT ·pairs4x2T(SB), NOSPLIT, $0-40
	MOVD sums+0(FP), R0
	MOVD a+8(FP), R1
	MOVD b+16(FP), R2
	MOVD size+24(FP), R4
	MOVD step+32(FP), R3
	Get R1; Get R4; I64Add; Set R4
	Get R2; Get R3; I64Add; Set R3
	RESUMEPOINT
loop:
	Get R2; I32WrapI64; V128Load $0; Set V8
	Get R3; I32WrapI64; V128Load $0; Set V9
	Get R1; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get R1; I32WrapI64; F32Load $4; F32x4Splat; Set V11
	Get R1; I32WrapI64; F32Load $8; F32x4Splat; Set V12
	Get R1; I32WrapI64; F32Load $12; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; I32x4DotI16x8S; I32x4Add; Set V0
	Get V4; Get V9; Get V10; I32x4DotI16x8S; I32x4Add; Set V4
	Get V1; Get V8; Get V11; I32x4DotI16x8S; I32x4Add; Set V1
	Get V5; Get V9; Get V11; I32x4DotI16x8S; I32x4Add; Set V5
	Get V2; Get V8; Get V12; I32x4DotI16x8S; I32x4Add; Set V2
	Get V6; Get V9; Get V12; I32x4DotI16x8S; I32x4Add; Set V6
	Get V3; Get V8; Get V13; I32x4DotI16x8S; I32x4Add; Set V3
	Get V7; Get V9; Get V13; I32x4DotI16x8S; I32x4Add; Set V7
	Get R2; I32WrapI64; V128Load $16; Set V8
	Get R3; I32WrapI64; V128Load $16; Set V9
	Get R1; I32WrapI64; F32Load $16; F32x4Splat; Set V10
	Get R1; I32WrapI64; F32Load $20; F32x4Splat; Set V11
	Get R1; I32WrapI64; F32Load $24; F32x4Splat; Set V12
	Get R1; I32WrapI64; F32Load $28; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; I32x4DotI16x8S; I32x4Add; Set V0
	Get V4; Get V9; Get V10; I32x4DotI16x8S; I32x4Add; Set V4
	Get V1; Get V8; Get V11; I32x4DotI16x8S; I32x4Add; Set V1
	Get V5; Get V9; Get V11; I32x4DotI16x8S; I32x4Add; Set V5
	Get V2; Get V8; Get V12; I32x4DotI16x8S; I32x4Add; Set V2
	Get V6; Get V9; Get V12; I32x4DotI16x8S; I32x4Add; Set V6
	Get V3; Get V8; Get V13; I32x4DotI16x8S; I32x4Add; Set V3
	Get V7; Get V9; Get V13; I32x4DotI16x8S; I32x4Add; Set V7
	Get R2; I32WrapI64; V128Load $32; Set V8
	Get R3; I32WrapI64; V128Load $32; Set V9
	Get R1; I32WrapI64; F32Load $32; F32x4Splat; Set V10
	Get R1; I32WrapI64; F32Load $36; F32x4Splat; Set V11
	Get R1; I32WrapI64; F32Load $40; F32x4Splat; Set V12
	Get R1; I32WrapI64; F32Load $44; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; I32x4DotI16x8S; I32x4Add; Set V0
	Get V4; Get V9; Get V10; I32x4DotI16x8S; I32x4Add; Set V4
	Get V1; Get V8; Get V11; I32x4DotI16x8S; I32x4Add; Set V1
	Get V5; Get V9; Get V11; I32x4DotI16x8S; I32x4Add; Set V5
	Get V2; Get V8; Get V12; I32x4DotI16x8S; I32x4Add; Set V2
	Get V6; Get V9; Get V12; I32x4DotI16x8S; I32x4Add; Set V6
	Get V3; Get V8; Get V13; I32x4DotI16x8S; I32x4Add; Set V3
	Get V7; Get V9; Get V13; I32x4DotI16x8S; I32x4Add; Set V7
	Get R2; I32WrapI64; V128Load $48; Set V8
	Get R3; I32WrapI64; V128Load $48; Set V9
	Get R1; I32WrapI64; F32Load $48; F32x4Splat; Set V10
	Get R1; I32WrapI64; F32Load $52; F32x4Splat; Set V11
	Get R1; I32WrapI64; F32Load $56; F32x4Splat; Set V12
	Get R1; I32WrapI64; F32Load $60; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; I32x4DotI16x8S; I32x4Add; Set V0
	Get V4; Get V9; Get V10; I32x4DotI16x8S; I32x4Add; Set V4
	Get V1; Get V8; Get V11; I32x4DotI16x8S; I32x4Add; Set V1
	Get V5; Get V9; Get V11; I32x4DotI16x8S; I32x4Add; Set V5
	Get V2; Get V8; Get V12; I32x4DotI16x8S; I32x4Add; Set V2
	Get V6; Get V9; Get V12; I32x4DotI16x8S; I32x4Add; Set V6
	Get V3; Get V8; Get V13; I32x4DotI16x8S; I32x4Add; Set V3
	Get V7; Get V9; Get V13; I32x4DotI16x8S; I32x4Add; Set V7
	Get R1; I64Const $64; I64Add; Set R1
	Get R2; I64Const $64; I64Add; Set R2
	Get R3; I64Const $64; I64Add; Set R3
	Get V0; Drop
	Get V1; Drop
	Get V2; Drop
	Get V3; Drop
	Get V4; Drop
	Get V5; Drop
	Get V6; Drop
	Get V7; Drop
	Get R1; Get R4; I64LtU
	If
		JMP loop
	End
	Get R0; I64Const $0; I64Add; I32WrapI64; Get V0; F32x4ConvertI32x4S; V128Store $0
	Get R0; I64Const $16; I64Add; I32WrapI64; Get V1; F32x4ConvertI32x4S; V128Store $0
	Get R0; I64Const $32; I64Add; I32WrapI64; Get V2; F32x4ConvertI32x4S; V128Store $0
	Get R0; I64Const $48; I64Add; I32WrapI64; Get V3; F32x4ConvertI32x4S; V128Store $0
	Get R0; I64Const $64; I64Add; I32WrapI64; Get V4; F32x4ConvertI32x4S; V128Store $0
	Get R0; I64Const $80; I64Add; I32WrapI64; Get V5; F32x4ConvertI32x4S; V128Store $0
	Get R0; I64Const $96; I64Add; I32WrapI64; Get V6; F32x4ConvertI32x4S; V128Store $0
	Get R0; I64Const $112; I64Add; I32WrapI64; Get V7; F32x4ConvertI32x4S; V128Store $0
	RET

TEXT ·pairs4x1T(SB), NOSPLIT, $0-40
	MOVD sums+0(FP), R0
	MOVD a+8(FP), R1
	MOVD b+16(FP), R2
	MOVD size+24(FP), R4
	MOVD step+32(FP), R3
	Get R1; Get R4; I64Add; Set R4
	Get R2; Get R3; I64Add; Set R3
	RESUMEPOINT
loop:
	Get R2; I32WrapI64; V128Load $0; Set V8
	Get R1; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get R1; I32WrapI64; F32Load $4; F32x4Splat; Set V11
	Get R1; I32WrapI64; F32Load $8; F32x4Splat; Set V12
	Get R1; I32WrapI64; F32Load $12; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; I32x4DotI16x8S; I32x4Add; Set V0
	Get V1; Get V8; Get V11; I32x4DotI16x8S; I32x4Add; Set V1
	Get V2; Get V8; Get V12; I32x4DotI16x8S; I32x4Add; Set V2
	Get V3; Get V8; Get V13; I32x4DotI16x8S; I32x4Add; Set V3
	Get R2; I32WrapI64; V128Load $16; Set V8
	Get R1; I32WrapI64; F32Load $16; F32x4Splat; Set V10
	Get R1; I32WrapI64; F32Load $20; F32x4Splat; Set V11
	Get R1; I32WrapI64; F32Load $24; F32x4Splat; Set V12
	Get R1; I32WrapI64; F32Load $28; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; I32x4DotI16x8S; I32x4Add; Set V0
	Get V1; Get V8; Get V11; I32x4DotI16x8S; I32x4Add; Set V1
	Get V2; Get V8; Get V12; I32x4DotI16x8S; I32x4Add; Set V2
	Get V3; Get V8; Get V13; I32x4DotI16x8S; I32x4Add; Set V3
	Get R2; I32WrapI64; V128Load $32; Set V8
	Get R1; I32WrapI64; F32Load $32; F32x4Splat; Set V10
	Get R1; I32WrapI64; F32Load $36; F32x4Splat; Set V11
	Get R1; I32WrapI64; F32Load $40; F32x4Splat; Set V12
	Get R1; I32WrapI64; F32Load $44; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; I32x4DotI16x8S; I32x4Add; Set V0
	Get V1; Get V8; Get V11; I32x4DotI16x8S; I32x4Add; Set V1
	Get V2; Get V8; Get V12; I32x4DotI16x8S; I32x4Add; Set V2
	Get V3; Get V8; Get V13; I32x4DotI16x8S; I32x4Add; Set V3
	Get R2; I32WrapI64; V128Load $48; Set V8
	Get R1; I32WrapI64; F32Load $48; F32x4Splat; Set V10
	Get R1; I32WrapI64; F32Load $52; F32x4Splat; Set V11
	Get R1; I32WrapI64; F32Load $56; F32x4Splat; Set V12
	Get R1; I32WrapI64; F32Load $60; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; I32x4DotI16x8S; I32x4Add; Set V0
	Get V1; Get V8; Get V11; I32x4DotI16x8S; I32x4Add; Set V1
	Get V2; Get V8; Get V12; I32x4DotI16x8S; I32x4Add; Set V2
	Get V3; Get V8; Get V13; I32x4DotI16x8S; I32x4Add; Set V3
	Get R1; I64Const $64; I64Add; Set R1
	Get R2; I64Const $64; I64Add; Set R2
	Get V0; Drop
	Get V1; Drop
	Get V2; Drop
	Get V3; Drop
	Get R1; Get R4; I64LtU
	If
		JMP loop
	End
	Get R0; I64Const $0; I64Add; I32WrapI64; Get V0; F32x4ConvertI32x4S; V128Store $0
	Get R0; I64Const $16; I64Add; I32WrapI64; Get V1; F32x4ConvertI32x4S; V128Store $0
	Get R0; I64Const $32; I64Add; I32WrapI64; Get V2; F32x4ConvertI32x4S; V128Store $0
	Get R0; I64Const $48; I64Add; I32WrapI64; Get V3; F32x4ConvertI32x4S; V128Store $0
	RET

// Code generated from the functions in templates/ that are marked //simd:assemble. DO NOT EDIT.

//go:build go1.27 && goexperiment.simd && wasm

#include "textflag.h"

TEXT ·logRatios(SB), NOSPLIT, $0-40
	I64Load table+0(FP); Set R0
	I64Load stride+16(FP); Set R1
	I64Load size+24(FP); Set R2
	V128Const $0, $0; Set V0
	I64Load masks+8(FP); I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V1
	I64Const $0; Set R3
	Get R3; Get R1; I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	F32Const $(3.4028234663852886e+38); F32x4Splat; F32Const $(1.0000000150474662e+30); F32x4Splat; Set V2; Set V3
	Get R3; Set R4
	Get R4; Get R2; I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	Get R0; Get R4; I64Add; I32WrapI64; V128Load $0; Set V4
	Get V3; Get V4; F32x4Pmin; Get V2; Get V3; Get V4; F32x4Pmax; F32x4Pmin; Set V2; Set V3
	Get R4; Get R1; I64Add; Set R4
	Get R4; Get R2; I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get V0; Get V2; F32x4Pmax; F32Load share+32(FP); F32x4Splat; F32x4Mul; F32Load floor+36(FP); F32x4Splat; F32x4Add; Set V4
	Get V0; Get V3; F32x4Pmax; Get V4; F32x4Add; Set V5
	Get R3; Set R4
	Get R4; Get R2; I64LtS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get V0; Get R0; Get R4; I64Add; I32WrapI64; V128Load $0; F32x4Pmax; Get V4; F32x4Add; Get V5; F32x4Div; Set V6
	Get V6; Get V1; V128And; F32Const $(5e-01); F32x4Splat; V128Or; Set V7
	Get V6; I32Const $23; I32x4ShrU; F32Const $(8.388608e+06); F32x4Splat; V128Or; F32Const $(8.388734e+06); F32x4Splat; F32x4Sub; Get V7; F32Const $(7.071067690849304e-01); F32x4Splat; F32x4Lt; F32Const $(1e+00); F32x4Splat; V128And; F32x4Sub; Set V8
	Get V7; Get V7; F32Const $(7.071067690849304e-01); F32x4Splat; F32x4Lt; Get V7; V128And; F32x4Add; Set V7
	Get V7; F32Const $(1e+00); F32x4Splat; F32x4Sub; Get V7; F32Const $(1e+00); F32x4Splat; F32x4Add; F32x4Div; Set V9
	Get V9; Get V9; F32x4Mul; Set V10
	Get V10; F32Const $(2.222222238779068e-01); F32x4Splat; F32x4Mul; F32Const $(2.857142984867096e-01); F32x4Splat; F32x4Add; Get V10; F32x4Mul; F32Const $(4.000000059604645e-01); F32x4Splat; F32x4Add; Get V10; F32x4Mul; F32Const $(6.666666865348816e-01); F32x4Splat; F32x4Add; Set V6
	Get V6; Get V10; F32x4Mul; F32Const $(2e+00); F32x4Splat; F32x4Add; Get V9; F32x4Mul; Get V8; F32Const $(6.931471824645996e-01); F32x4Splat; F32x4Mul; F32x4Add; Set V6
	Get R0; Get R4; I64Add; I32WrapI64; Get V6; V128Store $0
	Get R4; Get R1; I64Add; Set R4
	Get R4; Get R2; I64LtS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R3; I64Const $16; I64Add; Set R3
	Get R3; Get R1; I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·softmax(SB), NOSPLIT, $0-36
	I64Load dst+0(FP); Set R0
	I64Load src+8(FP); Set R1
	I64Load stride+16(FP); Set R2
	I64Load size+24(FP); Set R3
	F32Load a+32(FP); Set F0
	I64Const $0; Set R4
	Get R4; Get R2; I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	V128Const $0, $0; Set V0
	Get R4; Set R5
	Get R5; Get R3; I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	Get R1; Get R5; I64Add; I32WrapI64; V128Load $0; Get F0; F32x4Splat; F32x4Mul; Set V1
	Get V1; F32Const $(-8.8e+01); F32x4Splat; F32x4Pmax; F32Const $(8.8e+01); F32x4Splat; F32x4Pmin; Set V1
	Get V1; F32Const $(1.4426950216293335e+00); F32x4Splat; F32x4Mul; F32Const $(1.2583039e+07); F32x4Splat; F32x4Add; Set V2
	Get V2; F32Const $(1.2583039e+07); F32x4Splat; F32x4Sub; Set V3
	Get V1; Get V3; F32Const $(6.93359375e-01); F32x4Splat; F32x4Mul; F32x4Sub; Get V3; F32Const $(2.1219444170128554e-04); F32x4Splat; F32x4Mul; F32x4Add; Set V4
	Get V4; F32Const $(1.3888889225199819e-03); F32x4Splat; F32x4Mul; F32Const $(8.333333767950535e-03); F32x4Splat; F32x4Add; Get V4; F32x4Mul; F32Const $(4.16666679084301e-02); F32x4Splat; F32x4Add; Get V4; F32x4Mul; F32Const $(1.666666716337204e-01); F32x4Splat; F32x4Add; Set V1
	Get V1; Get V4; F32x4Mul; F32Const $(5e-01); F32x4Splat; F32x4Add; Get V4; F32x4Mul; F32Const $(1e+00); F32x4Splat; F32x4Add; Get V4; F32x4Mul; F32Const $(1e+00); F32x4Splat; F32x4Add; Get V2; I32Const $23; I32x4Shl; F32x4Mul; Set V1
	Get R0; Get R5; I64Add; I32WrapI64; Get V1; V128Store $0
	Get V0; Get V1; F32x4Add; Set V0
	Get R5; Get R2; I64Add; Set R5
	Get R5; Get R3; I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	F32Const $(1e+00); F32x4Splat; Get V0; F32x4Div; Set V1
	Get R4; Set R5
	Get R5; Get R3; I64LtS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R0; Get R5; I64Add; I32WrapI64; Get R0; Get R5; I64Add; I32WrapI64; V128Load $0; Get V1; F32x4Mul; V128Store $0
	Get R5; Get R2; I64Add; Set R5
	Get R5; Get R3; I64LtS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R4; I64Const $16; I64Add; Set R4
	Get R4; Get R2; I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·rowSquares(SB), NOSPLIT, $0-32
	I64Load m+8(FP); Set R0
	I64Load size+24(FP); Set R1
	I64Const $0; I64Const $0; Set R2; Set R3
	Get R3; I64Load end+16(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	Get R0; Get R2; I64Add; Set R4
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	I64Const $0; Set R5
	Get R5; Get R1; I64Const $64; I64Sub; I64LeS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	Get R4; Get R5; I64Add; Set R6
	Get R6; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get V0; Get V4; Get V4; F32x4Mul; F32x4Add; Set V0
	Get R6; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V4
	Get V1; Get V4; Get V4; F32x4Mul; F32x4Add; Set V1
	Get R6; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V4
	Get V2; Get V4; Get V4; F32x4Mul; F32x4Add; Set V2
	Get R6; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V4
	Get V3; Get V4; Get V4; F32x4Mul; F32x4Add; Set V3
	Get R5; I64Const $64; I64Add; Set R5
	Get R5; Get R1; I64Const $64; I64Sub; I64LeS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R5; Get R1; I64Const $16; I64Sub; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R4; Get R5; I64Add; Set R6
	Get R6; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get V0; Get V4; Get V4; F32x4Mul; F32x4Add; Set V0
	Get R5; I64Const $16; I64Add; Set R5
	Get R5; Get R1; I64Const $16; I64Sub; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get V0; Get V1; F32x4Add; Get V2; Get V3; F32x4Add; F32x4Add; Set V0
	I64Load dst+0(FP); Get R3; I64Add; I32WrapI64; Get V0; F32x4ExtractLane $0, $0; Get V0; F32x4ExtractLane $0, $1; F32Add; Get V0; F32x4ExtractLane $0, $2; Get V0; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	Get R3; I64Const $4; I64Add; Get R2; Get R1; I64Add; Set R2; Set R3
	Get R3; I64Load end+16(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·distancesToRows(SB), NOSPLIT, $0-48
	I64Load a+8(FP); Set R0
	I64Load size+40(FP); Set R1
	I64Const $0; I64Const $0; Set R2; Set R3
	Get R3; I64Load end+32(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	Get R0; Get R2; I64Add; I64Load b+16(FP); I64Load pick+24(FP); Get R3; I64Add; I32WrapI64; F32Load $0; I32TruncF32S; I64ExtendI32S; Get R1; I64Mul; I64Add; Set R4; Set R5
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	I64Const $0; Set R6
	Get R6; Get R1; I64Const $128; I64Sub; I64LeS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	Get R5; Get R6; I64Add; Set R7
	Get R4; Get R6; I64Add; Set R8
	Get R7; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; F32x4Sub; Set V4
	Get V0; Get V4; Get V4; F32x4Mul; F32x4Add; Set V0
	Get R7; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get R8; I64Const $16; I64Add; I32WrapI64; V128Load $0; F32x4Sub; Set V4
	Get V1; Get V4; Get V4; F32x4Mul; F32x4Add; Set V1
	Get R7; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get R8; I64Const $32; I64Add; I32WrapI64; V128Load $0; F32x4Sub; Set V4
	Get V2; Get V4; Get V4; F32x4Mul; F32x4Add; Set V2
	Get R7; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get R8; I64Const $48; I64Add; I32WrapI64; V128Load $0; F32x4Sub; Set V4
	Get V3; Get V4; Get V4; F32x4Mul; F32x4Add; Set V3
	Get R7; I64Const $64; I64Add; I32WrapI64; V128Load $0; Get R8; I64Const $64; I64Add; I32WrapI64; V128Load $0; F32x4Sub; Set V4
	Get V0; Get V4; Get V4; F32x4Mul; F32x4Add; Set V0
	Get R7; I64Const $80; I64Add; I32WrapI64; V128Load $0; Get R8; I64Const $80; I64Add; I32WrapI64; V128Load $0; F32x4Sub; Set V4
	Get V1; Get V4; Get V4; F32x4Mul; F32x4Add; Set V1
	Get R7; I64Const $96; I64Add; I32WrapI64; V128Load $0; Get R8; I64Const $96; I64Add; I32WrapI64; V128Load $0; F32x4Sub; Set V4
	Get V2; Get V4; Get V4; F32x4Mul; F32x4Add; Set V2
	Get R7; I64Const $112; I64Add; I32WrapI64; V128Load $0; Get R8; I64Const $112; I64Add; I32WrapI64; V128Load $0; F32x4Sub; Set V4
	Get V3; Get V4; Get V4; F32x4Mul; F32x4Add; Set V3
	Get R6; I64Const $128; I64Add; Set R6
	Get R6; Get R1; I64Const $128; I64Sub; I64LeS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R6; Get R1; I64Const $16; I64Sub; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R5; Get R6; I64Add; Set R7
	Get R4; Get R6; I64Add; Set R8
	Get R7; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; F32x4Sub; Set V4
	Get V0; Get V4; Get V4; F32x4Mul; F32x4Add; Set V0
	Get R6; I64Const $16; I64Add; Set R6
	Get R6; Get R1; I64Const $16; I64Sub; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get V0; Get V1; F32x4Add; Get V2; Get V3; F32x4Add; F32x4Add; Set V0
	I64Load dst+0(FP); Get R3; I64Add; I32WrapI64; Get V0; F32x4ExtractLane $0, $0; Get V0; F32x4ExtractLane $0, $1; F32Add; Get V0; F32x4ExtractLane $0, $2; Get V0; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	Get R3; I64Const $4; I64Add; Get R2; Get R1; I64Add; Set R2; Set R3
	Get R3; I64Load end+32(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·lowerToDistances(SB), NOSPLIT, $0-40
	I64Load m+8(FP); Set R0
	I64Load x+16(FP); Set R1
	I64Load size+24(FP); Set R2
	I64Load end+32(FP); Set R3
	I64Const $0; Set R4
	Get R4; Get R2; I64Const $128; I64Sub; I64LeS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	V128Const $0, $0; Set V4
	V128Const $0, $0; Set V5
	V128Const $0, $0; Set V6
	V128Const $0, $0; Set V7
	I64Const $0; Get R4; Set R5; Set R6
	Get R6; Get R3; I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	Get R0; Get R5; I64Add; Set R7
	Get R1; Get R6; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get R7; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V8; F32x4Sub; Set V9
	Get V0; Get V9; Get V9; F32x4Mul; F32x4Add; Set V0
	Get R7; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V8; F32x4Sub; Set V9
	Get V1; Get V9; Get V9; F32x4Mul; F32x4Add; Set V1
	Get R7; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V8; F32x4Sub; Set V9
	Get V2; Get V9; Get V9; F32x4Mul; F32x4Add; Set V2
	Get R7; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V8; F32x4Sub; Set V9
	Get V3; Get V9; Get V9; F32x4Mul; F32x4Add; Set V3
	Get R7; I64Const $64; I64Add; I32WrapI64; V128Load $0; Get V8; F32x4Sub; Set V9
	Get V4; Get V9; Get V9; F32x4Mul; F32x4Add; Set V4
	Get R7; I64Const $80; I64Add; I32WrapI64; V128Load $0; Get V8; F32x4Sub; Set V9
	Get V5; Get V9; Get V9; F32x4Mul; F32x4Add; Set V5
	Get R7; I64Const $96; I64Add; I32WrapI64; V128Load $0; Get V8; F32x4Sub; Set V9
	Get V6; Get V9; Get V9; F32x4Mul; F32x4Add; Set V6
	Get R7; I64Const $112; I64Add; I32WrapI64; V128Load $0; Get V8; F32x4Sub; Set V9
	Get V7; Get V9; Get V9; F32x4Mul; F32x4Add; Set V7
	Get R6; I64Const $4; I64Add; Get R5; Get R2; I64Add; Set R5; Set R6
	Get R6; Get R3; I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	I64Load least+0(FP); Get R4; I64Const $0; I64Add; I64Add; I32WrapI64; I64Load least+0(FP); Get R4; I64Const $0; I64Add; I64Add; I32WrapI64; V128Load $0; Get V0; F32x4Pmin; V128Store $0
	I64Load least+0(FP); Get R4; I64Const $16; I64Add; I64Add; I32WrapI64; I64Load least+0(FP); Get R4; I64Const $16; I64Add; I64Add; I32WrapI64; V128Load $0; Get V1; F32x4Pmin; V128Store $0
	I64Load least+0(FP); Get R4; I64Const $32; I64Add; I64Add; I32WrapI64; I64Load least+0(FP); Get R4; I64Const $32; I64Add; I64Add; I32WrapI64; V128Load $0; Get V2; F32x4Pmin; V128Store $0
	I64Load least+0(FP); Get R4; I64Const $48; I64Add; I64Add; I32WrapI64; I64Load least+0(FP); Get R4; I64Const $48; I64Add; I64Add; I32WrapI64; V128Load $0; Get V3; F32x4Pmin; V128Store $0
	I64Load least+0(FP); Get R4; I64Const $64; I64Add; I64Add; I32WrapI64; I64Load least+0(FP); Get R4; I64Const $64; I64Add; I64Add; I32WrapI64; V128Load $0; Get V4; F32x4Pmin; V128Store $0
	I64Load least+0(FP); Get R4; I64Const $80; I64Add; I64Add; I32WrapI64; I64Load least+0(FP); Get R4; I64Const $80; I64Add; I64Add; I32WrapI64; V128Load $0; Get V5; F32x4Pmin; V128Store $0
	I64Load least+0(FP); Get R4; I64Const $96; I64Add; I64Add; I32WrapI64; I64Load least+0(FP); Get R4; I64Const $96; I64Add; I64Add; I32WrapI64; V128Load $0; Get V6; F32x4Pmin; V128Store $0
	I64Load least+0(FP); Get R4; I64Const $112; I64Add; I64Add; I32WrapI64; I64Load least+0(FP); Get R4; I64Const $112; I64Add; I64Add; I32WrapI64; V128Load $0; Get V7; F32x4Pmin; V128Store $0
	Get R4; I64Const $128; I64Add; Set R4
	Get R4; Get R2; I64Const $128; I64Sub; I64LeS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	Get R4; Get R2; I64Const $16; I64Sub; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	V128Const $0, $0; Set V0
	I64Const $0; Get R4; Set R5; Set R6
	Get R6; Get R3; I64LtS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R0; Get R5; I64Add; Set R7
	Get R1; Get R6; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V1
	Get R7; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V1; F32x4Sub; Set V2
	Get V0; Get V2; Get V2; F32x4Mul; F32x4Add; Set V0
	Get R6; I64Const $4; I64Add; Get R5; Get R2; I64Add; Set R5; Set R6
	Get R6; Get R3; I64LtS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load least+0(FP); Get R4; I64Const $0; I64Add; I64Add; I32WrapI64; I64Load least+0(FP); Get R4; I64Const $0; I64Add; I64Add; I32WrapI64; V128Load $0; Get V0; F32x4Pmin; V128Store $0
	Get R4; I64Const $16; I64Add; Set R4
	Get R4; Get R2; I64Const $16; I64Sub; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	RET

TEXT ·squaredDistances(SB), NOSPLIT, $0-56
	I64Load dst+8(FP); Set R0
	I64Load a+16(FP); Set R1
	I64Load size+48(FP); Set R2
	I64Const $0; I64Const $0; Set R3; Set R4
	Get R4; I64Load end+40(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	Get R0; Get R3; I64Add; Get R1; Get R3; I64Add; Set R5; Set R6
	I64Load b+24(FP); I64Load pick+32(FP); Get R4; I64Add; I32WrapI64; I64Load32S $0; Get R2; I64Mul; I64Add; Set R7
	V128Const $0, $0; Set V0
	I64Const $0; Set R8
	Get R8; Get R2; I64Const $64; I64Sub; I64LeS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	Get R6; Get R8; I64Add; Set R9
	Get R5; Get R8; I64Add; Set R10
	Get R7; Get R8; I64Add; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; F32x4Sub; Set V1
	Get V0; Get V1; Get V1; F32x4Mul; F32x4Add; Set V0
	Get R9; I64Const $0; I64Add; I32WrapI64; Get V1; Get V1; F32x4Add; V128Store $0
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; F32x4Sub; Set V1
	Get V0; Get V1; Get V1; F32x4Mul; F32x4Add; Set V0
	Get R9; I64Const $16; I64Add; I32WrapI64; Get V1; Get V1; F32x4Add; V128Store $0
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; F32x4Sub; Set V1
	Get V0; Get V1; Get V1; F32x4Mul; F32x4Add; Set V0
	Get R9; I64Const $32; I64Add; I32WrapI64; Get V1; Get V1; F32x4Add; V128Store $0
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get R11; I64Const $48; I64Add; I32WrapI64; V128Load $0; F32x4Sub; Set V1
	Get V0; Get V1; Get V1; F32x4Mul; F32x4Add; Set V0
	Get R9; I64Const $48; I64Add; I32WrapI64; Get V1; Get V1; F32x4Add; V128Store $0
	Get R8; I64Const $64; I64Add; Set R8
	Get R8; Get R2; I64Const $64; I64Sub; I64LeS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R8; Get R2; I64Const $16; I64Sub; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R6; Get R8; I64Add; Set R9
	Get R5; Get R8; I64Add; Set R10
	Get R7; Get R8; I64Add; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; F32x4Sub; Set V1
	Get V0; Get V1; Get V1; F32x4Mul; F32x4Add; Set V0
	Get R9; I64Const $0; I64Add; I32WrapI64; Get V1; Get V1; F32x4Add; V128Store $0
	Get R8; I64Const $16; I64Add; Set R8
	Get R8; Get R2; I64Const $16; I64Sub; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	I64Load squares+0(FP); Get R4; I64Add; I32WrapI64; Get V0; F32x4ExtractLane $0, $0; Get V0; F32x4ExtractLane $0, $1; F32Add; Get V0; F32x4ExtractLane $0, $2; Get V0; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	Get R4; I64Const $4; I64Add; Get R3; Get R2; I64Add; Set R3; Set R4
	Get R4; I64Load end+40(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·scatterGradients(SB), NOSPLIT, $0-72
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load size+64(FP); Set R2
	I64Const $0; I64Const $0; Set R3; Set R4
	Get R4; I64Load end+56(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	Get R0; Get R3; I64Add; Get R1; Get R3; I64Add; Set R5; Set R6
	I64Load dst+0(FP); I64Load pickA+40(FP); Get R4; I64Add; I32WrapI64; I64Load32S $0; Get R2; I64Mul; I64Add; I64Load dst+0(FP); I64Load pickB+48(FP); Get R4; I64Add; I32WrapI64; I64Load32S $0; Get R2; I64Mul; I64Add; Set R7; Set R8
	I64Load x+24(FP); Get R4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; I64Load y+32(FP); Get R4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V0; Set V1
	I64Const $0; Set R9
	Get R9; Get R2; I64Const $64; I64Sub; I64LeS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	Get R6; Get R9; I64Add; Set R10
	Get R5; Get R9; I64Add; Set R11
	Get R8; Get R9; I64Add; Set R12
	Get R7; Get R9; I64Add; Set R13
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V1; F32x4Mul; Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V0; F32x4Mul; Set V2; Set V3
	Get R12; I64Const $0; I64Add; I32WrapI64; Get R12; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V3; F32x4Sub; V128Store $0
	Get R13; I64Const $0; I64Add; I32WrapI64; Get R13; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V2; F32x4Sub; V128Store $0
	Get R10; I64Const $0; I64Add; I32WrapI64; Get V3; Get V2; F32x4Add; V128Store $0
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V1; F32x4Mul; Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V0; F32x4Mul; Set V2; Set V3
	Get R12; I64Const $16; I64Add; I32WrapI64; Get R12; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V3; F32x4Sub; V128Store $0
	Get R13; I64Const $16; I64Add; I32WrapI64; Get R13; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V2; F32x4Sub; V128Store $0
	Get R10; I64Const $16; I64Add; I32WrapI64; Get V3; Get V2; F32x4Add; V128Store $0
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V1; F32x4Mul; Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V0; F32x4Mul; Set V2; Set V3
	Get R12; I64Const $32; I64Add; I32WrapI64; Get R12; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V3; F32x4Sub; V128Store $0
	Get R13; I64Const $32; I64Add; I32WrapI64; Get R13; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V2; F32x4Sub; V128Store $0
	Get R10; I64Const $32; I64Add; I32WrapI64; Get V3; Get V2; F32x4Add; V128Store $0
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V1; F32x4Mul; Get R11; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V0; F32x4Mul; Set V2; Set V3
	Get R12; I64Const $48; I64Add; I32WrapI64; Get R12; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V3; F32x4Sub; V128Store $0
	Get R13; I64Const $48; I64Add; I32WrapI64; Get R13; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V2; F32x4Sub; V128Store $0
	Get R10; I64Const $48; I64Add; I32WrapI64; Get V3; Get V2; F32x4Add; V128Store $0
	Get R9; I64Const $64; I64Add; Set R9
	Get R9; Get R2; I64Const $64; I64Sub; I64LeS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R9; Get R2; I64Const $16; I64Sub; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R6; Get R9; I64Add; Set R10
	Get R5; Get R9; I64Add; Set R11
	Get R8; Get R9; I64Add; Set R12
	Get R7; Get R9; I64Add; Set R13
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V1; F32x4Mul; Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V0; F32x4Mul; Set V2; Set V3
	Get R12; I64Const $0; I64Add; I32WrapI64; Get R12; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V3; F32x4Sub; V128Store $0
	Get R13; I64Const $0; I64Add; I32WrapI64; Get R13; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V2; F32x4Sub; V128Store $0
	Get R10; I64Const $0; I64Add; I32WrapI64; Get V3; Get V2; F32x4Add; V128Store $0
	Get R9; I64Const $16; I64Add; Set R9
	Get R9; Get R2; I64Const $16; I64Sub; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R4; I64Const $4; I64Add; Get R3; Get R2; I64Add; Set R3; Set R4
	Get R4; I64Load end+56(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·gatherRows(SB), NOSPLIT, $0-40
	I64Load dst+0(FP); Set R0
	I64Load size+32(FP); Set R1
	I64Const $0; I64Const $0; Set R2; Set R3
	Get R3; I64Load end+24(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	Get R0; Get R2; I64Add; Set R4
	I64Load src+8(FP); I64Load pick+16(FP); Get R3; I64Add; I32WrapI64; I64Load32S $0; Get R1; I64Mul; I64Add; Set R5
	I64Const $0; Set R6
	Get R6; Get R1; I64Const $256; I64Sub; I64LeS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	Get R4; Get R6; I64Add; Set R7
	Get R5; Get R6; I64Add; Set R8
	Get R7; I64Const $0; I64Add; I32WrapI64; Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; V128Store $0
	Get R7; I64Const $16; I64Add; I32WrapI64; Get R8; I64Const $16; I64Add; I32WrapI64; V128Load $0; V128Store $0
	Get R7; I64Const $32; I64Add; I32WrapI64; Get R8; I64Const $32; I64Add; I32WrapI64; V128Load $0; V128Store $0
	Get R7; I64Const $48; I64Add; I32WrapI64; Get R8; I64Const $48; I64Add; I32WrapI64; V128Load $0; V128Store $0
	Get R7; I64Const $64; I64Add; I32WrapI64; Get R8; I64Const $64; I64Add; I32WrapI64; V128Load $0; V128Store $0
	Get R7; I64Const $80; I64Add; I32WrapI64; Get R8; I64Const $80; I64Add; I32WrapI64; V128Load $0; V128Store $0
	Get R7; I64Const $96; I64Add; I32WrapI64; Get R8; I64Const $96; I64Add; I32WrapI64; V128Load $0; V128Store $0
	Get R7; I64Const $112; I64Add; I32WrapI64; Get R8; I64Const $112; I64Add; I32WrapI64; V128Load $0; V128Store $0
	Get R7; I64Const $128; I64Add; I32WrapI64; Get R8; I64Const $128; I64Add; I32WrapI64; V128Load $0; V128Store $0
	Get R7; I64Const $144; I64Add; I32WrapI64; Get R8; I64Const $144; I64Add; I32WrapI64; V128Load $0; V128Store $0
	Get R7; I64Const $160; I64Add; I32WrapI64; Get R8; I64Const $160; I64Add; I32WrapI64; V128Load $0; V128Store $0
	Get R7; I64Const $176; I64Add; I32WrapI64; Get R8; I64Const $176; I64Add; I32WrapI64; V128Load $0; V128Store $0
	Get R7; I64Const $192; I64Add; I32WrapI64; Get R8; I64Const $192; I64Add; I32WrapI64; V128Load $0; V128Store $0
	Get R7; I64Const $208; I64Add; I32WrapI64; Get R8; I64Const $208; I64Add; I32WrapI64; V128Load $0; V128Store $0
	Get R7; I64Const $224; I64Add; I32WrapI64; Get R8; I64Const $224; I64Add; I32WrapI64; V128Load $0; V128Store $0
	Get R7; I64Const $240; I64Add; I32WrapI64; Get R8; I64Const $240; I64Add; I32WrapI64; V128Load $0; V128Store $0
	Get R6; I64Const $256; I64Add; Set R6
	Get R6; Get R1; I64Const $256; I64Sub; I64LeS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R6; Get R1; I64Const $64; I64Sub; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R4; Get R6; I64Add; Set R7
	Get R5; Get R6; I64Add; Set R8
	Get R7; I64Const $0; I64Add; I32WrapI64; Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; V128Store $0
	Get R7; I64Const $16; I64Add; I32WrapI64; Get R8; I64Const $16; I64Add; I32WrapI64; V128Load $0; V128Store $0
	Get R7; I64Const $32; I64Add; I32WrapI64; Get R8; I64Const $32; I64Add; I32WrapI64; V128Load $0; V128Store $0
	Get R7; I64Const $48; I64Add; I32WrapI64; Get R8; I64Const $48; I64Add; I32WrapI64; V128Load $0; V128Store $0
	Get R6; I64Const $64; I64Add; Set R6
	Get R6; Get R1; I64Const $64; I64Sub; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R6; Get R1; I64Const $16; I64Sub; I64LeS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R4; Get R6; I64Add; Set R7
	Get R5; Get R6; I64Add; Set R8
	Get R7; I64Const $0; I64Add; I32WrapI64; Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; V128Store $0
	Get R6; I64Const $16; I64Add; Set R6
	Get R6; Get R1; I64Const $16; I64Sub; I64LeS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	Get R3; I64Const $4; I64Add; Get R2; Get R1; I64Add; Set R2; Set R3
	Get R3; I64Load end+24(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·winners(SB), NOSPLIT, $0-68
	I64Load table+24(FP); Set R0
	I64Load groups+32(FP); Set R1
	I64Load size+48(FP); Set R2
	I64Load end+56(FP); Set R3
	I64Const $0; F32Const $(1e+00); F32x4Splat; F32Load infinity+64(FP); F32x4Splat; Set V0; Set V1; Set R4
	Get R4; Get R2; I64Const $64; I64Sub; I64LeS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Load correct+0(FP); Get R4; I64Add; I64Load incorrect+8(FP); Get R4; I64Add; F32Const $(8.388608e+06); F32x4Splat; Set V2; Set R5; Set R6
	Get R6; I64Const $0; I64Add; I32WrapI64; Get V2; V128Store $0
	Get R5; I64Const $0; I64Add; I32WrapI64; Get V2; V128Store $0
	I64Load least+16(FP); I64Const $0; I64Add; I32WrapI64; Get V0; V128Store $0
	I64Load least+16(FP); I64Const $64; I64Add; I32WrapI64; Get V0; V128Store $0
	Get R6; I64Const $16; I64Add; I32WrapI64; Get V2; V128Store $0
	Get R5; I64Const $16; I64Add; I32WrapI64; Get V2; V128Store $0
	I64Load least+16(FP); I64Const $16; I64Add; I32WrapI64; Get V0; V128Store $0
	I64Load least+16(FP); I64Const $80; I64Add; I32WrapI64; Get V0; V128Store $0
	Get R6; I64Const $32; I64Add; I32WrapI64; Get V2; V128Store $0
	Get R5; I64Const $32; I64Add; I32WrapI64; Get V2; V128Store $0
	I64Load least+16(FP); I64Const $32; I64Add; I32WrapI64; Get V0; V128Store $0
	I64Load least+16(FP); I64Const $96; I64Add; I32WrapI64; Get V0; V128Store $0
	Get R6; I64Const $48; I64Add; I32WrapI64; Get V2; V128Store $0
	Get R5; I64Const $48; I64Add; I32WrapI64; Get V2; V128Store $0
	I64Load least+16(FP); I64Const $48; I64Add; I32WrapI64; Get V0; V128Store $0
	I64Load least+16(FP); I64Const $112; I64Add; I32WrapI64; Get V0; V128Store $0
	I64Const $0; Get R4; Set R7; Set R8
	Get R8; Get R3; I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	Get R1; Get R8; I64Add; I32WrapI64; I64Load32S $0; Set R9
	Get V0; Get V2; Set V3; Set V4
	Get V0; Get V2; Set V5; Set V6
	Get V0; Get V2; Set V7; Set V8
	Get V0; Get V2; Set V9; Set V10
	Get R3; Set R10
	Get R8; Get R10; I64LtS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R0; Get R7; I64Add; Set R11
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V11
	Get V3; Get V11; Get V4; F32x4Lt; Get V2; V128And; I32x4MaxS; Set V3
	Get V4; Get V11; F32x4Pmin; Set V4
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V11
	Get V5; Get V11; Get V6; F32x4Lt; Get V2; V128And; I32x4MaxS; Set V5
	Get V6; Get V11; F32x4Pmin; Set V6
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V11
	Get V7; Get V11; Get V8; F32x4Lt; Get V2; V128And; I32x4MaxS; Set V7
	Get V8; Get V11; F32x4Pmin; Set V8
	Get R11; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get V9; Get V11; Get V10; F32x4Lt; Get V2; V128And; I32x4MaxS; Set V9
	Get V10; Get V11; F32x4Pmin; Set V10
	Get R8; I64Const $4; I64Add; Get R7; Get R2; I64Add; Get V2; Get V1; F32x4Add; Set V2; Set R7; Set R8
	Get R8; Get R3; I64LtS; Not; If; JMP label7; End
	Get R1; Get R8; I64Add; I32WrapI64; I64Load32S $0; Get R9; I64Ne; Not; If; JMP label8; End
	Get R8; Set R10
	RESUMEPOINT
label8:
	Nop
	RESUMEPOINT
label7:
	Nop
	Get R8; Get R10; I64LtS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R9; F32ConvertI64S; F32x4Splat; Set V11
	Get V11; I64Load labels+40(FP); Get R4; I64Const $0; I64Add; I64Add; I32WrapI64; V128Load $0; F32x4Sub; Set V12
	Get V12; Get V12; F32x4Mul; Set V12
	Get V4; Get V0; Get V12; Get V1; F32x4Lt; V128Bitselect; Get V0; Get V4; Get V12; Get V1; F32x4Lt; V128Bitselect; Set V13; Set V14
	Get R6; I64Const $0; I64Add; I32WrapI64; Get R6; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V14; I64Load least+16(FP); I64Const $0; I64Add; I32WrapI64; V128Load $0; F32x4Lt; Get V3; V128And; I32x4MaxS; V128Store $0
	I64Load least+16(FP); I64Const $0; I64Add; I32WrapI64; I64Load least+16(FP); I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V14; F32x4Pmin; V128Store $0
	Get R5; I64Const $0; I64Add; I32WrapI64; Get R5; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V13; I64Load least+16(FP); I64Const $64; I64Add; I32WrapI64; V128Load $0; F32x4Lt; Get V3; V128And; I32x4MaxS; V128Store $0
	I64Load least+16(FP); I64Const $64; I64Add; I32WrapI64; I64Load least+16(FP); I64Const $64; I64Add; I32WrapI64; V128Load $0; Get V13; F32x4Pmin; V128Store $0
	Get V11; I64Load labels+40(FP); Get R4; I64Const $16; I64Add; I64Add; I32WrapI64; V128Load $0; F32x4Sub; Set V12
	Get V12; Get V12; F32x4Mul; Set V12
	Get V6; Get V0; Get V12; Get V1; F32x4Lt; V128Bitselect; Get V0; Get V6; Get V12; Get V1; F32x4Lt; V128Bitselect; Set V13; Set V14
	Get R6; I64Const $16; I64Add; I32WrapI64; Get R6; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V14; I64Load least+16(FP); I64Const $16; I64Add; I32WrapI64; V128Load $0; F32x4Lt; Get V5; V128And; I32x4MaxS; V128Store $0
	I64Load least+16(FP); I64Const $16; I64Add; I32WrapI64; I64Load least+16(FP); I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V14; F32x4Pmin; V128Store $0
	Get R5; I64Const $16; I64Add; I32WrapI64; Get R5; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V13; I64Load least+16(FP); I64Const $80; I64Add; I32WrapI64; V128Load $0; F32x4Lt; Get V5; V128And; I32x4MaxS; V128Store $0
	I64Load least+16(FP); I64Const $80; I64Add; I32WrapI64; I64Load least+16(FP); I64Const $80; I64Add; I32WrapI64; V128Load $0; Get V13; F32x4Pmin; V128Store $0
	Get V11; I64Load labels+40(FP); Get R4; I64Const $32; I64Add; I64Add; I32WrapI64; V128Load $0; F32x4Sub; Set V12
	Get V12; Get V12; F32x4Mul; Set V12
	Get V8; Get V0; Get V12; Get V1; F32x4Lt; V128Bitselect; Get V0; Get V8; Get V12; Get V1; F32x4Lt; V128Bitselect; Set V13; Set V14
	Get R6; I64Const $32; I64Add; I32WrapI64; Get R6; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V14; I64Load least+16(FP); I64Const $32; I64Add; I32WrapI64; V128Load $0; F32x4Lt; Get V7; V128And; I32x4MaxS; V128Store $0
	I64Load least+16(FP); I64Const $32; I64Add; I32WrapI64; I64Load least+16(FP); I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V14; F32x4Pmin; V128Store $0
	Get R5; I64Const $32; I64Add; I32WrapI64; Get R5; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V13; I64Load least+16(FP); I64Const $96; I64Add; I32WrapI64; V128Load $0; F32x4Lt; Get V7; V128And; I32x4MaxS; V128Store $0
	I64Load least+16(FP); I64Const $96; I64Add; I32WrapI64; I64Load least+16(FP); I64Const $96; I64Add; I32WrapI64; V128Load $0; Get V13; F32x4Pmin; V128Store $0
	Get V11; I64Load labels+40(FP); Get R4; I64Const $48; I64Add; I64Add; I32WrapI64; V128Load $0; F32x4Sub; Set V12
	Get V12; Get V12; F32x4Mul; Set V12
	Get V10; Get V0; Get V12; Get V1; F32x4Lt; V128Bitselect; Get V0; Get V10; Get V12; Get V1; F32x4Lt; V128Bitselect; Set V13; Set V14
	Get R6; I64Const $48; I64Add; I32WrapI64; Get R6; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V14; I64Load least+16(FP); I64Const $48; I64Add; I32WrapI64; V128Load $0; F32x4Lt; Get V9; V128And; I32x4MaxS; V128Store $0
	I64Load least+16(FP); I64Const $48; I64Add; I32WrapI64; I64Load least+16(FP); I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V14; F32x4Pmin; V128Store $0
	Get R5; I64Const $48; I64Add; I32WrapI64; Get R5; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V13; I64Load least+16(FP); I64Const $112; I64Add; I32WrapI64; V128Load $0; F32x4Lt; Get V9; V128And; I32x4MaxS; V128Store $0
	I64Load least+16(FP); I64Const $112; I64Add; I32WrapI64; I64Load least+16(FP); I64Const $112; I64Add; I32WrapI64; V128Load $0; Get V13; F32x4Pmin; V128Store $0
	Get R8; Get R3; I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	F32Const $(1.1754942106924411e-38); F32x4Splat; Set V3
	Get R6; I64Const $0; I64Add; I32WrapI64; Get R6; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V3; V128And; V128Store $0
	Get R5; I64Const $0; I64Add; I32WrapI64; Get R5; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V3; V128And; V128Store $0
	Get R6; I64Const $16; I64Add; I32WrapI64; Get R6; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V3; V128And; V128Store $0
	Get R5; I64Const $16; I64Add; I32WrapI64; Get R5; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V3; V128And; V128Store $0
	Get R6; I64Const $32; I64Add; I32WrapI64; Get R6; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V3; V128And; V128Store $0
	Get R5; I64Const $32; I64Add; I32WrapI64; Get R5; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V3; V128And; V128Store $0
	Get R6; I64Const $48; I64Add; I32WrapI64; Get R6; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V3; V128And; V128Store $0
	Get R5; I64Const $48; I64Add; I32WrapI64; Get R5; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V3; V128And; V128Store $0
	Get R4; I64Const $64; I64Add; Set R4
	Get R4; Get R2; I64Const $64; I64Sub; I64LeS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	Get R4; Get R2; I64Const $16; I64Sub; I64LeS; Not; If; JMP label10; End
	RESUMEPOINT
label9:
	Nop
	I64Load correct+0(FP); Get R4; I64Add; I64Load incorrect+8(FP); Get R4; I64Add; F32Const $(8.388608e+06); F32x4Splat; Set V2; Set R5; Set R6
	Get R6; I64Const $0; I64Add; I32WrapI64; Get V2; V128Store $0
	Get R5; I64Const $0; I64Add; I32WrapI64; Get V2; V128Store $0
	I64Load least+16(FP); I64Const $0; I64Add; I32WrapI64; Get V0; V128Store $0
	I64Load least+16(FP); I64Const $64; I64Add; I32WrapI64; Get V0; V128Store $0
	I64Const $0; Get R4; Set R7; Set R8
	Get R8; Get R3; I64LtS; Not; If; JMP label12; End
	RESUMEPOINT
label11:
	Nop
	Get R1; Get R8; I64Add; I32WrapI64; I64Load32S $0; Set R9
	Get V0; Get V2; Set V3; Set V4
	Get R3; Set R10
	Get R8; Get R10; I64LtS; Not; If; JMP label14; End
	RESUMEPOINT
label13:
	Nop
	Get R0; Get R7; I64Add; Set R11
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V5
	Get V3; Get V5; Get V4; F32x4Lt; Get V2; V128And; I32x4MaxS; Set V3
	Get V4; Get V5; F32x4Pmin; Set V4
	Get R8; I64Const $4; I64Add; Get R7; Get R2; I64Add; Get V2; Get V1; F32x4Add; Set V2; Set R7; Set R8
	Get R8; Get R3; I64LtS; Not; If; JMP label15; End
	Get R1; Get R8; I64Add; I32WrapI64; I64Load32S $0; Get R9; I64Ne; Not; If; JMP label16; End
	Get R8; Set R10
	RESUMEPOINT
label16:
	Nop
	RESUMEPOINT
label15:
	Nop
	Get R8; Get R10; I64LtS; If; JMP label13; End
	RESUMEPOINT
label14:
	Nop
	Get R9; F32ConvertI64S; F32x4Splat; Set V5
	Get V5; I64Load labels+40(FP); Get R4; I64Const $0; I64Add; I64Add; I32WrapI64; V128Load $0; F32x4Sub; Set V6
	Get V6; Get V6; F32x4Mul; Set V6
	Get V4; Get V0; Get V6; Get V1; F32x4Lt; V128Bitselect; Get V0; Get V4; Get V6; Get V1; F32x4Lt; V128Bitselect; Set V7; Set V8
	Get R6; I64Const $0; I64Add; I32WrapI64; Get R6; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V8; I64Load least+16(FP); I64Const $0; I64Add; I32WrapI64; V128Load $0; F32x4Lt; Get V3; V128And; I32x4MaxS; V128Store $0
	I64Load least+16(FP); I64Const $0; I64Add; I32WrapI64; I64Load least+16(FP); I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V8; F32x4Pmin; V128Store $0
	Get R5; I64Const $0; I64Add; I32WrapI64; Get R5; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V7; I64Load least+16(FP); I64Const $64; I64Add; I32WrapI64; V128Load $0; F32x4Lt; Get V3; V128And; I32x4MaxS; V128Store $0
	I64Load least+16(FP); I64Const $64; I64Add; I32WrapI64; I64Load least+16(FP); I64Const $64; I64Add; I32WrapI64; V128Load $0; Get V7; F32x4Pmin; V128Store $0
	Get R8; Get R3; I64LtS; If; JMP label11; End
	RESUMEPOINT
label12:
	Nop
	F32Const $(1.1754942106924411e-38); F32x4Splat; Set V3
	Get R6; I64Const $0; I64Add; I32WrapI64; Get R6; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V3; V128And; V128Store $0
	Get R5; I64Const $0; I64Add; I32WrapI64; Get R5; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V3; V128And; V128Store $0
	Get R4; I64Const $16; I64Add; Set R4
	Get R4; Get R2; I64Const $16; I64Sub; I64LeS; If; JMP label9; End
	RESUMEPOINT
label10:
	Nop
	RET

TEXT ·unpadStrips(SB), NOSPLIT, $0-44
	I64Load dst+0(FP); Set R0
	I64Load src+8(FP); Set R1
	I64Load size+16(FP); Set R2
	I64Load dstStride+24(FP); Set R3
	I64Load srcStride+32(FP); Set R4
	F32Load factor+40(FP); F32x4Splat; Set V0
	Get R4; I64Const $16; I64Sub; Set R5
	Get R5; I64Const $0; I64GeS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	Get R5; Get R5; Set R6; Set R7
	Get R7; Get R2; I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	Get R0; Get R6; I64Add; I32WrapI64; Get R1; Get R7; I64Add; I32WrapI64; V128Load $0; Get V0; F32x4Mul; V128Store $0
	Get R7; Get R4; I64Add; Get R6; Get R3; I64Add; Set R6; Set R7
	Get R0; Get R6; I64Add; I32WrapI64; Get R1; Get R7; I64Add; I32WrapI64; V128Load $0; Get V0; F32x4Mul; V128Store $0
	Get R7; Get R4; I64Add; Get R6; Get R3; I64Add; Set R6; Set R7
	Get R0; Get R6; I64Add; I32WrapI64; Get R1; Get R7; I64Add; I32WrapI64; V128Load $0; Get V0; F32x4Mul; V128Store $0
	Get R7; Get R4; I64Add; Get R6; Get R3; I64Add; Set R6; Set R7
	Get R0; Get R6; I64Add; I32WrapI64; Get R1; Get R7; I64Add; I32WrapI64; V128Load $0; Get V0; F32x4Mul; V128Store $0
	Get R7; Get R4; I64Add; Get R6; Get R3; I64Add; Set R6; Set R7
	Get R7; Get R2; I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R5; I64Const $16; I64Sub; Set R5
	Get R5; I64Const $0; I64GeS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·mulColumns(SB), NOSPLIT, $0-40
	I64Load factors+16(FP); Set R0
	I64Load size+32(FP); Set R1
	I64Const $0; Set R2
	Get R2; I64Load end+24(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Load dst+0(FP); Get R2; I64Add; I64Load src+8(FP); Get R2; I64Add; Set R3; Set R4
	I64Const $0; Set R5
	Get R5; Get R1; I64Const $64; I64Sub; I64LeS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	Get R4; Get R5; I64Add; Set R6
	Get R3; Get R5; I64Add; Set R7
	Get R0; Get R5; I64Add; Set R8
	Get R6; I64Const $0; I64Add; I32WrapI64; Get R7; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; F32x4Mul; V128Store $0
	Get R6; I64Const $16; I64Add; I32WrapI64; Get R7; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get R8; I64Const $16; I64Add; I32WrapI64; V128Load $0; F32x4Mul; V128Store $0
	Get R6; I64Const $32; I64Add; I32WrapI64; Get R7; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get R8; I64Const $32; I64Add; I32WrapI64; V128Load $0; F32x4Mul; V128Store $0
	Get R6; I64Const $48; I64Add; I32WrapI64; Get R7; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get R8; I64Const $48; I64Add; I32WrapI64; V128Load $0; F32x4Mul; V128Store $0
	Get R5; I64Const $64; I64Add; Set R5
	Get R5; Get R1; I64Const $64; I64Sub; I64LeS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R5; Get R1; I64Const $16; I64Sub; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R4; Get R5; I64Add; Set R6
	Get R3; Get R5; I64Add; Set R7
	Get R0; Get R5; I64Add; Set R8
	Get R6; I64Const $0; I64Add; I32WrapI64; Get R7; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; F32x4Mul; V128Store $0
	Get R5; I64Const $16; I64Add; Set R5
	Get R5; Get R1; I64Const $16; I64Sub; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R2; Get R1; I64Add; Set R2
	Get R2; I64Load end+24(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·standardizeRows(SB), NOSPLIT, $0-80
	I64Load dst+0(FP); Set R0
	I64Load src+8(FP); Set R1
	I64Load origin+16(FP); Set R2
	I64Load mean+24(FP); Set R3
	I64Load scale+32(FP); Set R4
	I64Load dstStride+64(FP); Set R5
	I64Load srcStride+72(FP); Set R6
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	I64Load found+40(FP); I64Const $0; I64Add; I32WrapI64; V128Load $0; I64Const $0; Set R7; Set V2
	Get R7; I64Load rows+48(FP); I64Const $4; I64Sub; I64LeS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	Get R0; Get R7; Get R5; I64Mul; I64Add; Get R1; Get R7; Get R6; I64Mul; I64Add; I64Load size+56(FP); I64Const $16; I64Sub; Set R8; Set R9; Set R10
	Get R9; Get R8; I64Const $0; Get R6; I64Mul; I64Add; I64Add; I32WrapI64; V128Load $0; Set V3
	Get R9; Get R8; I64Const $1; Get R6; I64Mul; I64Add; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; Get R8; I64Const $2; Get R6; I64Mul; I64Add; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R9; Get R8; I64Const $3; Get R6; I64Mul; I64Add; I64Add; I32WrapI64; V128Load $0; Set V6
	I64Const $0; Get R5; I64Const $16; I64Sub; Set R11; Set R12
	Get R12; Get R11; I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	Get R10; Get R12; I64Add; Get R9; Get R12; I64Add; Set R13; Set R14
	Get R2; Get R12; I64Add; I32WrapI64; V128Load $0; Get R3; Get R12; I64Add; I32WrapI64; V128Load $0; Get R4; Get R12; I64Add; I32WrapI64; V128Load $0; Set V7; Set V8; Set V9
	Get R13; I64Const $0; Get R6; I64Mul; I64Add; I32WrapI64; V128Load $0; Get V9; F32x4Sub; Get V8; F32x4Sub; Get V7; F32x4Mul; Set V10
	Get R14; I64Const $0; Get R5; I64Mul; I64Add; I32WrapI64; Get V10; V128Store $0
	Get R13; I64Const $1; Get R6; I64Mul; I64Add; I32WrapI64; V128Load $0; Get V9; F32x4Sub; Get V8; F32x4Sub; Get V7; F32x4Mul; Set V11
	Get R14; I64Const $1; Get R5; I64Mul; I64Add; I32WrapI64; Get V11; V128Store $0
	Get R13; I64Const $2; Get R6; I64Mul; I64Add; I32WrapI64; V128Load $0; Get V9; F32x4Sub; Get V8; F32x4Sub; Get V7; F32x4Mul; Set V12
	Get R14; I64Const $2; Get R5; I64Mul; I64Add; I32WrapI64; Get V12; V128Store $0
	Get R13; I64Const $3; Get R6; I64Mul; I64Add; I32WrapI64; V128Load $0; Get V9; F32x4Sub; Get V8; F32x4Sub; Get V7; F32x4Mul; Set V13
	Get R14; I64Const $3; Get R5; I64Mul; I64Add; I32WrapI64; Get V13; V128Store $0
	Get V0; Get V10; Get V2; V128And; Get V11; Get V2; V128And; I32x4MaxS; Get V12; Get V2; V128And; Get V13; Get V2; V128And; I32x4MaxS; I32x4MaxS; I32x4MaxS; Set V0
	Get R12; I64Const $16; I64Add; Set R12
	Get R12; Get R11; I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R2; Get R8; I64Add; I32WrapI64; V128Load $0; Get R3; Get R8; I64Add; I32WrapI64; V128Load $0; Get R4; Get R8; I64Add; I32WrapI64; V128Load $0; Set V7; Set V8; Set V9
	Get V3; Get V9; F32x4Sub; Get V8; F32x4Sub; Get V7; F32x4Mul; Set V10
	Get R10; I64Const $0; Get R5; I64Mul; Get R5; I64Add; I64Const $16; I64Sub; I64Add; I32WrapI64; Get V1; V128Store $0
	Get R10; I64Const $0; Get R5; I64Mul; Get R8; I64Add; I64Add; I32WrapI64; Get V10; V128Store $0
	Get V4; Get V9; F32x4Sub; Get V8; F32x4Sub; Get V7; F32x4Mul; Set V11
	Get R10; I64Const $1; Get R5; I64Mul; Get R5; I64Add; I64Const $16; I64Sub; I64Add; I32WrapI64; Get V1; V128Store $0
	Get R10; I64Const $1; Get R5; I64Mul; Get R8; I64Add; I64Add; I32WrapI64; Get V11; V128Store $0
	Get V5; Get V9; F32x4Sub; Get V8; F32x4Sub; Get V7; F32x4Mul; Set V12
	Get R10; I64Const $2; Get R5; I64Mul; Get R5; I64Add; I64Const $16; I64Sub; I64Add; I32WrapI64; Get V1; V128Store $0
	Get R10; I64Const $2; Get R5; I64Mul; Get R8; I64Add; I64Add; I32WrapI64; Get V12; V128Store $0
	Get V6; Get V9; F32x4Sub; Get V8; F32x4Sub; Get V7; F32x4Mul; Set V13
	Get R10; I64Const $3; Get R5; I64Mul; Get R5; I64Add; I64Const $16; I64Sub; I64Add; I32WrapI64; Get V1; V128Store $0
	Get R10; I64Const $3; Get R5; I64Mul; Get R8; I64Add; I64Add; I32WrapI64; Get V13; V128Store $0
	Get V0; Get V10; Get V2; V128And; Get V11; Get V2; V128And; I32x4MaxS; Get V12; Get V2; V128And; Get V13; Get V2; V128And; I32x4MaxS; I32x4MaxS; I32x4MaxS; Set V0
	Get R7; I64Const $4; I64Add; Set R7
	Get R7; I64Load rows+48(FP); I64Const $4; I64Sub; I64LeS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	Get R7; I64Load rows+48(FP); I64Const $1; I64Sub; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R0; Get R7; Get R5; I64Mul; I64Add; Get R1; Get R7; Get R6; I64Mul; I64Add; I64Load size+56(FP); I64Const $16; I64Sub; Set R8; Set R9; Set R10
	Get R9; Get R8; I64Const $0; Get R6; I64Mul; I64Add; I64Add; I32WrapI64; V128Load $0; Set V3
	I64Const $0; Get R5; I64Const $16; I64Sub; Set R11; Set R12
	Get R12; Get R11; I64LtS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R10; Get R12; I64Add; Get R9; Get R12; I64Add; Set R13; Set R14
	Get R2; Get R12; I64Add; I32WrapI64; V128Load $0; Get R3; Get R12; I64Add; I32WrapI64; V128Load $0; Get R4; Get R12; I64Add; I32WrapI64; V128Load $0; Set V4; Set V5; Set V6
	Get R13; I64Const $0; Get R6; I64Mul; I64Add; I32WrapI64; V128Load $0; Get V6; F32x4Sub; Get V5; F32x4Sub; Get V4; F32x4Mul; Set V7
	Get R14; I64Const $0; Get R5; I64Mul; I64Add; I32WrapI64; Get V7; V128Store $0
	Get V0; Get V7; Get V2; V128And; I32x4MaxS; Set V0
	Get R12; I64Const $16; I64Add; Set R12
	Get R12; Get R11; I64LtS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	Get R2; Get R8; I64Add; I32WrapI64; V128Load $0; Get R3; Get R8; I64Add; I32WrapI64; V128Load $0; Get R4; Get R8; I64Add; I32WrapI64; V128Load $0; Set V4; Set V5; Set V6
	Get V3; Get V6; F32x4Sub; Get V5; F32x4Sub; Get V4; F32x4Mul; Set V7
	Get R10; I64Const $0; Get R5; I64Mul; Get R5; I64Add; I64Const $16; I64Sub; I64Add; I32WrapI64; Get V1; V128Store $0
	Get R10; I64Const $0; Get R5; I64Mul; Get R8; I64Add; I64Add; I32WrapI64; Get V7; V128Store $0
	Get V0; Get V7; Get V2; V128And; I32x4MaxS; Set V0
	Get R7; I64Const $1; I64Add; Set R7
	Get R7; I64Load rows+48(FP); I64Const $1; I64Sub; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	I64Load found+40(FP); I64Const $0; I64Add; I32WrapI64; Get V0; V128Store $0
	RET

TEXT ·standardizeTiny(SB), NOSPLIT, $0-88
	I64Load dst+0(FP); Set R0
	I64Load src+8(FP); Set R1
	I64Load rows+56(FP); Set R2
	I64Load cols+64(FP); Set R3
	I64Load middle+72(FP); Set R4
	I64Load srcStride+80(FP); Set R5
	V128Const $0, $0; Set V0
	I64Load found+40(FP); I64Const $0; I64Add; I32WrapI64; V128Load $0; I64Load columns+48(FP); I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V1; Set V2
	I64Load origin+16(FP); I64Const $0; I64Add; I32WrapI64; V128Load $0; I64Load mean+24(FP); I64Const $0; I64Add; I32WrapI64; V128Load $0; I64Load scale+32(FP); I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V3; Set V4; Set V5
	I64Const $0; Set R6
	Get R6; I64Const $4; I64Add; Get R2; I64Const $3; I64Sub; I64LeS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	Get R0; I64Const $16; Get R6; I64Mul; I64Add; Get R1; Get R6; Get R5; I64Mul; I64Add; Set R7; Set R8
	Get R7; I64Const $0; Get R5; I64Mul; I64Add; I32WrapI64; V128Load $0; Get V1; V128And; Get V5; F32x4Sub; Get V4; F32x4Sub; Get V3; F32x4Mul; Set V6
	Get R8; I64Const $0; I64Add; I32WrapI64; Get V6; V128Store $0
	Get R7; I64Const $1; Get R5; I64Mul; I64Add; I32WrapI64; V128Load $0; Get V1; V128And; Get V5; F32x4Sub; Get V4; F32x4Sub; Get V3; F32x4Mul; Set V7
	Get R8; I64Const $16; I64Add; I32WrapI64; Get V7; V128Store $0
	Get R7; I64Const $2; Get R5; I64Mul; I64Add; I32WrapI64; V128Load $0; Get V1; V128And; Get V5; F32x4Sub; Get V4; F32x4Sub; Get V3; F32x4Mul; Set V8
	Get R8; I64Const $32; I64Add; I32WrapI64; Get V8; V128Store $0
	Get R7; I64Const $3; Get R5; I64Mul; I64Add; I32WrapI64; V128Load $0; Get V1; V128And; Get V5; F32x4Sub; Get V4; F32x4Sub; Get V3; F32x4Mul; Set V9
	Get R8; I64Const $48; I64Add; I32WrapI64; Get V9; V128Store $0
	Get V0; Get V6; Get V2; V128And; Get V7; Get V2; V128And; I32x4MaxS; Get V8; Get V2; V128And; Get V9; Get V2; V128And; I32x4MaxS; I32x4MaxS; I32x4MaxS; Set V0
	Get R6; I64Const $4; I64Add; Set R6
	Get R6; I64Const $4; I64Add; Get R2; I64Const $3; I64Sub; I64LeS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	Get R6; Get R2; I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	Get R0; I64Const $16; Get R6; I64Mul; I64Add; Get R1; Get R6; Get R5; I64Mul; I64Add; Set R7; Set R8
	Get R7; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Get R7; Get R4; I64Add; I32WrapI64; F32Load $0; F32x4ReplaceLane $0, $1; Get R7; I64Const $4; Get R3; I64Mul; I64Const $4; I64Sub; I64Add; I32WrapI64; F32Load $0; F32x4ReplaceLane $0, $2; F32Const $(0e+00); F32x4ReplaceLane $0, $3; Get V1; V128And; Get V5; F32x4Sub; Get V4; F32x4Sub; Get V3; F32x4Mul; Set V6
	Get R8; I64Const $0; I64Add; I32WrapI64; Get V6; V128Store $0
	Get V0; Get V6; Get V2; V128And; I32x4MaxS; Set V0
	Get R6; I64Const $1; I64Add; Set R6
	Get R6; Get R2; I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	I64Load found+40(FP); I64Const $0; I64Add; I32WrapI64; Get V0; V128Store $0
	RET

TEXT ·table2x4(SB), NOSPLIT, $0-96
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load stride+72(FP); Set R2
	I64Load aStride+88(FP); Set R3
	I64Load first+40(FP); Set R4
	Get R4; I64Load last+48(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Load from+56(FP); Set R5
	Get R5; I64Load to+64(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	V128Const $0, $0; Set V4
	V128Const $0, $0; Set V5
	V128Const $0, $0; Set V6
	V128Const $0, $0; Set V7
	I64Load depth+80(FP); Get R4; Get R3; I64Mul; Get R5; Set R6; Set R7; Set R8
	Get R8; I64Const $4; I64GeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R0; Get R7; I64Add; Set R9
	Get R9; Get R3; I64Add; Set R10
	Get R1; Get R6; I64Add; Set R11
	Get R6; Get R2; I64Add; Set R6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R9; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R1; Get R6; I64Add; Set R11
	Get R6; Get R2; I64Add; Set R6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R9; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R10; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R1; Get R6; I64Add; Set R11
	Get R6; Get R2; I64Add; Set R6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R9; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R10; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R1; Get R6; I64Add; Set R11
	Get R6; Get R2; I64Add; Set R6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R9; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R10; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $4; I64Sub; Get R7; I64Const $16; I64Add; Set R7; Set R8
	Get R8; I64Const $4; I64GeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R8; I64Const $1; I64GeS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R0; Get R7; I64Add; Set R9
	Get R9; Get R3; I64Add; Set R10
	Get R1; Get R6; I64Add; Set R11
	Get R6; Get R2; I64Add; Set R6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R9; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $1; I64Sub; Get R7; I64Const $4; I64Add; Set R7; Set R8
	Get R8; I64Const $1; I64GeS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load dst+0(FP); Get R4; Get R2; I64Mul; Get R5; I64Add; I64Add; Set R9
	I64Load rowTerms+24(FP); I64Const $4; Get R4; I64Mul; I64Add; I64Load colTerms+32(FP); Get R5; I64Add; Set R10; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R9; I64Const $0; I64Add; I32WrapI64; Get V8; Get V12; F32x4Add; Get V0; F32x4Add; V128Store $0
	Get R9; I64Const $16; I64Add; I32WrapI64; Get V9; Get V12; F32x4Add; Get V1; F32x4Add; V128Store $0
	Get R9; I64Const $32; I64Add; I32WrapI64; Get V10; Get V12; F32x4Add; Get V2; F32x4Add; V128Store $0
	Get R9; I64Const $48; I64Add; I32WrapI64; Get V11; Get V12; F32x4Add; Get V3; F32x4Add; V128Store $0
	Get R9; Get R2; I64Add; Set R9
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get R9; I64Const $0; I64Add; I32WrapI64; Get V8; Get V13; F32x4Add; Get V4; F32x4Add; V128Store $0
	Get R9; I64Const $16; I64Add; I32WrapI64; Get V9; Get V13; F32x4Add; Get V5; F32x4Add; V128Store $0
	Get R9; I64Const $32; I64Add; I32WrapI64; Get V10; Get V13; F32x4Add; Get V6; F32x4Add; V128Store $0
	Get R9; I64Const $48; I64Add; I32WrapI64; Get V11; Get V13; F32x4Add; Get V7; F32x4Add; V128Store $0
	Get R5; I64Const $64; I64Add; Set R5
	Get R5; I64Load to+64(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R4; I64Const $2; I64Add; Set R4
	Get R4; I64Load last+48(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·table1x4(SB), NOSPLIT, $0-96
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load stride+72(FP); Set R2
	I64Load first+40(FP); Set R3
	Get R3; I64Load last+48(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Load from+56(FP); Set R4
	Get R4; I64Load to+64(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	I64Load depth+80(FP); Get R3; I64Load aStride+88(FP); I64Mul; Get R4; Set R5; Set R6; Set R7
	Get R7; I64Const $2; I64GeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R0; Get R6; I64Add; Set R8
	Get R1; Get R5; I64Add; Set R9
	Get R5; Get R2; I64Add; Set R5
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R8; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V8; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V5; Get V8; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V6; Get V8; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V7; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R1; Get R5; I64Add; Set R9
	Get R5; Get R2; I64Add; Set R5
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R8; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V8; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V5; Get V8; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V6; Get V8; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V7; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R7; I64Const $2; I64Sub; Get R6; I64Const $8; I64Add; Set R6; Set R7
	Get R7; I64Const $2; I64GeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R7; I64Const $1; I64GeS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R0; Get R6; I64Add; Set R8
	Get R1; Get R5; I64Add; Set R9
	Get R5; Get R2; I64Add; Set R5
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R8; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V8; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V5; Get V8; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V6; Get V8; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V7; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R7; I64Const $1; I64Sub; Get R6; I64Const $4; I64Add; Set R6; Set R7
	Get R7; I64Const $1; I64GeS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load dst+0(FP); Get R3; Get R2; I64Mul; Get R4; I64Add; I64Add; Set R8
	I64Load rowTerms+24(FP); I64Const $4; Get R3; I64Mul; I64Add; I64Load colTerms+32(FP); Get R4; I64Add; Set R9; Set R10
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get R8; I64Const $0; I64Add; I32WrapI64; Get V4; Get V8; F32x4Add; Get V0; F32x4Add; V128Store $0
	Get R8; I64Const $16; I64Add; I32WrapI64; Get V5; Get V8; F32x4Add; Get V1; F32x4Add; V128Store $0
	Get R8; I64Const $32; I64Add; I32WrapI64; Get V6; Get V8; F32x4Add; Get V2; F32x4Add; V128Store $0
	Get R8; I64Const $48; I64Add; I32WrapI64; Get V7; Get V8; F32x4Add; Get V3; F32x4Add; V128Store $0
	Get R4; I64Const $64; I64Add; Set R4
	Get R4; I64Load to+64(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R3; I64Const $1; I64Add; Set R3
	Get R3; I64Load last+48(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·table4x1(SB), NOSPLIT, $0-96
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load stride+72(FP); Set R2
	I64Load aStride+88(FP); Set R3
	I64Load first+40(FP); Set R4
	Get R4; I64Load last+48(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Load from+56(FP); Set R5
	Get R5; I64Load to+64(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	I64Load depth+80(FP); Get R4; Get R3; I64Mul; Get R5; Set R6; Set R7; Set R8
	Get R8; I64Const $4; I64GeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R0; Get R7; I64Add; Set R9
	Get R9; Get R3; I64Add; Set R10
	Get R10; Get R3; I64Add; Set R11
	Get R11; Get R3; I64Add; Set R12
	Get R1; Get R6; I64Add; Set R13
	Get R6; Get R2; I64Add; Set R6
	Get R13; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V5
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V6
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V7
	Get R12; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R1; Get R6; I64Add; Set R13
	Get R6; Get R2; I64Add; Set R6
	Get R13; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V5
	Get R10; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V6
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V7
	Get R12; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R1; Get R6; I64Add; Set R13
	Get R6; Get R2; I64Add; Set R6
	Get R13; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V5
	Get R10; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V6
	Get R11; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V7
	Get R12; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R1; Get R6; I64Add; Set R13
	Get R6; Get R2; I64Add; Set R6
	Get R13; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V5
	Get R10; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V6
	Get R11; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V7
	Get R12; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $4; I64Sub; Get R7; I64Const $16; I64Add; Set R7; Set R8
	Get R8; I64Const $4; I64GeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R8; I64Const $1; I64GeS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R0; Get R7; I64Add; Set R9
	Get R9; Get R3; I64Add; Set R10
	Get R10; Get R3; I64Add; Set R11
	Get R11; Get R3; I64Add; Set R12
	Get R1; Get R6; I64Add; Set R13
	Get R6; Get R2; I64Add; Set R6
	Get R13; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V5
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V6
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V7
	Get R12; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $1; I64Sub; Get R7; I64Const $4; I64Add; Set R7; Set R8
	Get R8; I64Const $1; I64GeS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load dst+0(FP); Get R4; Get R2; I64Mul; Get R5; I64Add; I64Add; Set R9
	I64Load rowTerms+24(FP); I64Const $4; Get R4; I64Mul; I64Add; I64Load colTerms+32(FP); Get R5; I64Add; Set R10; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V5
	Get R9; I64Const $0; I64Add; I32WrapI64; Get V4; Get V5; F32x4Add; Get V0; F32x4Add; V128Store $0
	Get R9; Get R2; I64Add; Set R9
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V6
	Get R9; I64Const $0; I64Add; I32WrapI64; Get V4; Get V6; F32x4Add; Get V1; F32x4Add; V128Store $0
	Get R9; Get R2; I64Add; Set R9
	Get R11; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V7
	Get R9; I64Const $0; I64Add; I32WrapI64; Get V4; Get V7; F32x4Add; Get V2; F32x4Add; V128Store $0
	Get R9; Get R2; I64Add; Set R9
	Get R11; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get R9; I64Const $0; I64Add; I32WrapI64; Get V4; Get V8; F32x4Add; Get V3; F32x4Add; V128Store $0
	Get R5; I64Const $16; I64Add; Set R5
	Get R5; I64Load to+64(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R4; I64Const $4; I64Add; Set R4
	Get R4; I64Load last+48(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·table1x1(SB), NOSPLIT, $0-96
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load stride+72(FP); Set R2
	I64Load first+40(FP); Set R3
	Get R3; I64Load last+48(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Load from+56(FP); Set R4
	Get R4; I64Load to+64(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	I64Load depth+80(FP); Get R3; I64Load aStride+88(FP); I64Mul; Get R4; Set R5; Set R6; Set R7
	Get R7; I64Const $2; I64GeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R0; Get R6; I64Add; Set R8
	Get R1; Get R5; I64Add; Set R9
	Get R5; Get R2; I64Add; Set R5
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R8; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V2
	Get V0; Get V1; Get V2; F32x4Mul; F32x4Add; Set V0
	Get R1; Get R5; I64Add; Set R9
	Get R5; Get R2; I64Add; Set R5
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R8; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V2
	Get V0; Get V1; Get V2; F32x4Mul; F32x4Add; Set V0
	Get R7; I64Const $2; I64Sub; Get R6; I64Const $8; I64Add; Set R6; Set R7
	Get R7; I64Const $2; I64GeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R7; I64Const $1; I64GeS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R0; Get R6; I64Add; Set R8
	Get R1; Get R5; I64Add; Set R9
	Get R5; Get R2; I64Add; Set R5
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R8; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V2
	Get V0; Get V1; Get V2; F32x4Mul; F32x4Add; Set V0
	Get R7; I64Const $1; I64Sub; Get R6; I64Const $4; I64Add; Set R6; Set R7
	Get R7; I64Const $1; I64GeS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load dst+0(FP); Get R3; Get R2; I64Mul; Get R4; I64Add; I64Add; Set R8
	I64Load rowTerms+24(FP); I64Const $4; Get R3; I64Mul; I64Add; I64Load colTerms+32(FP); Get R4; I64Add; Set R9; Set R10
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V2
	Get R8; I64Const $0; I64Add; I32WrapI64; Get V1; Get V2; F32x4Add; Get V0; F32x4Add; V128Store $0
	Get R4; I64Const $16; I64Add; Set R4
	Get R4; I64Load to+64(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R3; I64Const $1; I64Add; Set R3
	Get R3; I64Load last+48(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·short2x4(SB), NOSPLIT, $0-80
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load stride+56(FP); Set R2
	I64Load aStride+72(FP); Set R3
	I64Load first+24(FP); Set R4
	Get R4; I64Load last+32(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Load from+40(FP); Set R5
	Get R5; I64Load to+48(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	V128Const $0, $0; Set V4
	V128Const $0, $0; Set V5
	V128Const $0, $0; Set V6
	V128Const $0, $0; Set V7
	I64Load depth+64(FP); Get R4; Get R3; I64Mul; Get R5; Set R6; Set R7; Set R8
	Get R8; I64Const $4; I64GeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R0; Get R7; I64Add; Set R9
	Get R9; Get R3; I64Add; Set R10
	Get R1; Get R6; I64Add; Set R11
	Get R6; Get R2; I64Add; Set R6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R9; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R1; Get R6; I64Add; Set R11
	Get R6; Get R2; I64Add; Set R6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R9; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R10; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R1; Get R6; I64Add; Set R11
	Get R6; Get R2; I64Add; Set R6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R9; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R10; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R1; Get R6; I64Add; Set R11
	Get R6; Get R2; I64Add; Set R6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R9; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R10; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $4; I64Sub; Get R7; I64Const $16; I64Add; Set R7; Set R8
	Get R8; I64Const $4; I64GeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R8; I64Const $1; I64GeS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R0; Get R7; I64Add; Set R9
	Get R9; Get R3; I64Add; Set R10
	Get R1; Get R6; I64Add; Set R11
	Get R6; Get R2; I64Add; Set R6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R9; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $1; I64Sub; Get R7; I64Const $4; I64Add; Set R7; Set R8
	Get R8; I64Const $1; I64GeS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load dst+0(FP); Get R4; Get R2; I64Mul; Get R5; I64Add; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; Get V0; V128Store $0
	Get R9; I64Const $16; I64Add; I32WrapI64; Get V1; V128Store $0
	Get R9; I64Const $32; I64Add; I32WrapI64; Get V2; V128Store $0
	Get R9; I64Const $48; I64Add; I32WrapI64; Get V3; V128Store $0
	Get R9; Get R2; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; Get V4; V128Store $0
	Get R9; I64Const $16; I64Add; I32WrapI64; Get V5; V128Store $0
	Get R9; I64Const $32; I64Add; I32WrapI64; Get V6; V128Store $0
	Get R9; I64Const $48; I64Add; I32WrapI64; Get V7; V128Store $0
	Get R5; I64Const $64; I64Add; Set R5
	Get R5; I64Load to+48(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R4; I64Const $2; I64Add; Set R4
	Get R4; I64Load last+32(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·short2x3(SB), NOSPLIT, $0-80
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load stride+56(FP); Set R2
	I64Load aStride+72(FP); Set R3
	I64Load first+24(FP); Set R4
	Get R4; I64Load last+32(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Load from+40(FP); Set R5
	Get R5; I64Load to+48(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	V128Const $0, $0; Set V4
	V128Const $0, $0; Set V5
	I64Load depth+64(FP); Get R4; Get R3; I64Mul; Get R5; Set R6; Set R7; Set R8
	Get R8; I64Const $4; I64GeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R0; Get R7; I64Add; Set R9
	Get R9; Get R3; I64Add; Set R10
	Get R1; Get R6; I64Add; Set R11
	Get R6; Get R2; I64Add; Set R6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V9
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get V0; Get V6; Get V9; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V7; Get V9; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V8; Get V9; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V6; Get V10; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V7; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V8; Get V10; F32x4Mul; F32x4Add; Set V5
	Get R1; Get R6; I64Add; Set R11
	Get R6; Get R2; I64Add; Set R6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V9
	Get R10; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get V0; Get V6; Get V9; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V7; Get V9; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V8; Get V9; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V6; Get V10; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V7; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V8; Get V10; F32x4Mul; F32x4Add; Set V5
	Get R1; Get R6; I64Add; Set R11
	Get R6; Get R2; I64Add; Set R6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V9
	Get R10; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get V0; Get V6; Get V9; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V7; Get V9; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V8; Get V9; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V6; Get V10; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V7; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V8; Get V10; F32x4Mul; F32x4Add; Set V5
	Get R1; Get R6; I64Add; Set R11
	Get R6; Get R2; I64Add; Set R6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V9
	Get R10; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get V0; Get V6; Get V9; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V7; Get V9; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V8; Get V9; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V6; Get V10; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V7; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V8; Get V10; F32x4Mul; F32x4Add; Set V5
	Get R8; I64Const $4; I64Sub; Get R7; I64Const $16; I64Add; Set R7; Set R8
	Get R8; I64Const $4; I64GeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R8; I64Const $1; I64GeS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R0; Get R7; I64Add; Set R9
	Get R9; Get R3; I64Add; Set R10
	Get R1; Get R6; I64Add; Set R11
	Get R6; Get R2; I64Add; Set R6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V9
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get V0; Get V6; Get V9; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V7; Get V9; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V8; Get V9; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V6; Get V10; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V7; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V8; Get V10; F32x4Mul; F32x4Add; Set V5
	Get R8; I64Const $1; I64Sub; Get R7; I64Const $4; I64Add; Set R7; Set R8
	Get R8; I64Const $1; I64GeS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load dst+0(FP); Get R4; Get R2; I64Mul; Get R5; I64Add; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; Get V0; V128Store $0
	Get R9; I64Const $16; I64Add; I32WrapI64; Get V1; V128Store $0
	Get R9; I64Const $32; I64Add; I32WrapI64; Get V2; V128Store $0
	Get R9; Get R2; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; Get V3; V128Store $0
	Get R9; I64Const $16; I64Add; I32WrapI64; Get V4; V128Store $0
	Get R9; I64Const $32; I64Add; I32WrapI64; Get V5; V128Store $0
	Get R5; I64Const $48; I64Add; Set R5
	Get R5; I64Load to+48(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R4; I64Const $2; I64Add; Set R4
	Get R4; I64Load last+32(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·short4x2(SB), NOSPLIT, $0-80
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load stride+56(FP); Set R2
	I64Load aStride+72(FP); Set R3
	I64Load first+24(FP); Set R4
	Get R4; I64Load last+32(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Load from+40(FP); Set R5
	Get R5; I64Load to+48(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	V128Const $0, $0; Set V4
	V128Const $0, $0; Set V5
	V128Const $0, $0; Set V6
	V128Const $0, $0; Set V7
	I64Load depth+64(FP); Get R4; Get R3; I64Mul; Get R5; Set R6; Set R7; Set R8
	Get R8; I64Const $4; I64GeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R0; Get R7; I64Add; Set R9
	Get R9; Get R3; I64Add; Set R10
	Get R10; Get R3; I64Add; Set R11
	Get R11; Get R3; I64Add; Set R12
	Get R1; Get R6; I64Add; Set R13
	Get R6; Get R2; I64Add; Set R6
	Get R13; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R13; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R9; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V11
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R12; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V10; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V8; Get V11; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V9; Get V11; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V12; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V12; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V8; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R1; Get R6; I64Add; Set R13
	Get R6; Get R2; I64Add; Set R6
	Get R13; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R13; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R9; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get R10; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V11
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R12; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V10; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V8; Get V11; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V9; Get V11; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V12; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V12; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V8; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R1; Get R6; I64Add; Set R13
	Get R6; Get R2; I64Add; Set R6
	Get R13; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R13; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R9; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get R10; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V11
	Get R11; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R12; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V10; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V8; Get V11; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V9; Get V11; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V12; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V12; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V8; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R1; Get R6; I64Add; Set R13
	Get R6; Get R2; I64Add; Set R6
	Get R13; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R13; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R9; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get R10; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V11
	Get R11; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R12; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V10; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V8; Get V11; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V9; Get V11; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V12; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V12; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V8; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $4; I64Sub; Get R7; I64Const $16; I64Add; Set R7; Set R8
	Get R8; I64Const $4; I64GeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R8; I64Const $1; I64GeS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R0; Get R7; I64Add; Set R9
	Get R9; Get R3; I64Add; Set R10
	Get R10; Get R3; I64Add; Set R11
	Get R11; Get R3; I64Add; Set R12
	Get R1; Get R6; I64Add; Set R13
	Get R6; Get R2; I64Add; Set R6
	Get R13; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R13; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R9; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V11
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R12; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V10; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V8; Get V11; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V9; Get V11; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V12; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V12; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V8; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $1; I64Sub; Get R7; I64Const $4; I64Add; Set R7; Set R8
	Get R8; I64Const $1; I64GeS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load dst+0(FP); Get R4; Get R2; I64Mul; Get R5; I64Add; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; Get V0; V128Store $0
	Get R9; I64Const $16; I64Add; I32WrapI64; Get V1; V128Store $0
	Get R9; Get R2; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; Get V2; V128Store $0
	Get R9; I64Const $16; I64Add; I32WrapI64; Get V3; V128Store $0
	Get R9; Get R2; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; Get V4; V128Store $0
	Get R9; I64Const $16; I64Add; I32WrapI64; Get V5; V128Store $0
	Get R9; Get R2; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; Get V6; V128Store $0
	Get R9; I64Const $16; I64Add; I32WrapI64; Get V7; V128Store $0
	Get R5; I64Const $32; I64Add; Set R5
	Get R5; I64Load to+48(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R4; I64Const $4; I64Add; Set R4
	Get R4; I64Load last+32(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·short4x1(SB), NOSPLIT, $0-80
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load stride+56(FP); Set R2
	I64Load aStride+72(FP); Set R3
	I64Load first+24(FP); Set R4
	Get R4; I64Load last+32(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Load from+40(FP); Set R5
	Get R5; I64Load to+48(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	I64Load depth+64(FP); Get R4; Get R3; I64Mul; Get R5; Set R6; Set R7; Set R8
	Get R8; I64Const $4; I64GeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R0; Get R7; I64Add; Set R9
	Get R9; Get R3; I64Add; Set R10
	Get R10; Get R3; I64Add; Set R11
	Get R11; Get R3; I64Add; Set R12
	Get R1; Get R6; I64Add; Set R13
	Get R6; Get R2; I64Add; Set R6
	Get R13; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V5
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V6
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V7
	Get R12; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R1; Get R6; I64Add; Set R13
	Get R6; Get R2; I64Add; Set R6
	Get R13; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V5
	Get R10; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V6
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V7
	Get R12; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R1; Get R6; I64Add; Set R13
	Get R6; Get R2; I64Add; Set R6
	Get R13; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V5
	Get R10; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V6
	Get R11; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V7
	Get R12; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R1; Get R6; I64Add; Set R13
	Get R6; Get R2; I64Add; Set R6
	Get R13; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V5
	Get R10; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V6
	Get R11; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V7
	Get R12; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $4; I64Sub; Get R7; I64Const $16; I64Add; Set R7; Set R8
	Get R8; I64Const $4; I64GeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R8; I64Const $1; I64GeS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R0; Get R7; I64Add; Set R9
	Get R9; Get R3; I64Add; Set R10
	Get R10; Get R3; I64Add; Set R11
	Get R11; Get R3; I64Add; Set R12
	Get R1; Get R6; I64Add; Set R13
	Get R6; Get R2; I64Add; Set R6
	Get R13; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V5
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V6
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V7
	Get R12; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $1; I64Sub; Get R7; I64Const $4; I64Add; Set R7; Set R8
	Get R8; I64Const $1; I64GeS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load dst+0(FP); Get R4; Get R2; I64Mul; Get R5; I64Add; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; Get V0; V128Store $0
	Get R9; Get R2; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; Get V1; V128Store $0
	Get R9; Get R2; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; Get V2; V128Store $0
	Get R9; Get R2; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; Get V3; V128Store $0
	Get R5; I64Const $16; I64Add; Set R5
	Get R5; I64Load to+48(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R4; I64Const $4; I64Add; Set R4
	Get R4; I64Load last+32(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·argMin(SB), NOSPLIT, $0-40
	I64Load table+16(FP); Set R0
	I64Load stride+24(FP); Set R1
	I64Load size+32(FP); Set R2
	I64Const $0; F32Const $(1e+00); F32x4Splat; Set V0; Set R3
	Get R3; Get R1; I64Const $64; I64Sub; I64LeS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	V128Const $0, $0; Set V4
	V128Const $0, $0; Set V5
	Get R0; Get R3; I64Const $0; I64Add; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R0; Get R3; I64Const $16; I64Add; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R0; Get R3; I64Const $32; I64Add; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R0; Get R3; I64Const $48; I64Add; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R3; Get R1; I64Add; Set R4
	Get R4; Get R2; I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	Get R0; Get R4; I64Add; Set R5
	Get V1; Get V0; F32x4Add; Set V1
	Get R5; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V10
	Get V2; Get V10; Get V6; F32x4Lt; Get V1; V128And; I32x4MaxS; Set V2
	Get V6; Get V10; F32x4Pmin; Set V6
	Get R5; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V11
	Get V3; Get V11; Get V7; F32x4Lt; Get V1; V128And; I32x4MaxS; Set V3
	Get V7; Get V11; F32x4Pmin; Set V7
	Get R5; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V12
	Get V4; Get V12; Get V8; F32x4Lt; Get V1; V128And; I32x4MaxS; Set V4
	Get V8; Get V12; F32x4Pmin; Set V8
	Get R5; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V13
	Get V5; Get V13; Get V9; F32x4Lt; Get V1; V128And; I32x4MaxS; Set V5
	Get V9; Get V13; F32x4Pmin; Set V9
	Get R4; Get R1; I64Add; Set R4
	Get R4; Get R2; I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	I64Load best+0(FP); Get R3; I64Const $0; I64Add; I64Add; I32WrapI64; Get V6; V128Store $0
	I64Load row+8(FP); Get R3; I64Const $0; I64Add; I64Add; I32WrapI64; Get V2; V128Store $0
	I64Load best+0(FP); Get R3; I64Const $16; I64Add; I64Add; I32WrapI64; Get V7; V128Store $0
	I64Load row+8(FP); Get R3; I64Const $16; I64Add; I64Add; I32WrapI64; Get V3; V128Store $0
	I64Load best+0(FP); Get R3; I64Const $32; I64Add; I64Add; I32WrapI64; Get V8; V128Store $0
	I64Load row+8(FP); Get R3; I64Const $32; I64Add; I64Add; I32WrapI64; Get V4; V128Store $0
	I64Load best+0(FP); Get R3; I64Const $48; I64Add; I64Add; I32WrapI64; Get V9; V128Store $0
	I64Load row+8(FP); Get R3; I64Const $48; I64Add; I64Add; I32WrapI64; Get V5; V128Store $0
	Get R3; I64Const $64; I64Add; Set R3
	Get R3; Get R1; I64Const $64; I64Sub; I64LeS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	Get R3; Get R1; I64Const $16; I64Sub; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	Get R0; Get R3; I64Const $0; I64Add; I64Add; I32WrapI64; V128Load $0; Set V3
	Get R3; Get R1; I64Add; Set R4
	Get R4; Get R2; I64LtS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R0; Get R4; I64Add; Set R5
	Get V1; Get V0; F32x4Add; Set V1
	Get R5; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get V2; Get V4; Get V3; F32x4Lt; Get V1; V128And; I32x4MaxS; Set V2
	Get V3; Get V4; F32x4Pmin; Set V3
	Get R4; Get R1; I64Add; Set R4
	Get R4; Get R2; I64LtS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load best+0(FP); Get R3; I64Const $0; I64Add; I64Add; I32WrapI64; Get V3; V128Store $0
	I64Load row+8(FP); Get R3; I64Const $0; I64Add; I64Add; I32WrapI64; Get V2; V128Store $0
	Get R3; I64Const $16; I64Add; Set R3
	Get R3; Get R1; I64Const $16; I64Sub; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	RET

TEXT ·lowerTo(SB), NOSPLIT, $0-48
	I64Load table+8(FP); Set R0
	I64Load to+32(FP); Set R1
	I64Load stride+40(FP); Set R2
	I64Const $0; Set R3
	Get R3; I64Load size+16(FP); I64Const $128; I64Sub; I64LeS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Load dst+0(FP); Get R3; I64Add; Set R4
	Get R4; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V0
	Get R4; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R4; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V2
	Get R4; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V3
	Get R4; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R4; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R4; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R4; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V7
	I64Load from+24(FP); Set R5
	Get R5; Get R1; I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	Get R0; Get R5; Get R3; I64Add; I64Add; Set R6
	Get V0; Get R6; I64Const $0; I64Add; I32WrapI64; V128Load $0; F32x4Pmin; Set V0
	Get V1; Get R6; I64Const $16; I64Add; I32WrapI64; V128Load $0; F32x4Pmin; Set V1
	Get V2; Get R6; I64Const $32; I64Add; I32WrapI64; V128Load $0; F32x4Pmin; Set V2
	Get V3; Get R6; I64Const $48; I64Add; I32WrapI64; V128Load $0; F32x4Pmin; Set V3
	Get V4; Get R6; I64Const $64; I64Add; I32WrapI64; V128Load $0; F32x4Pmin; Set V4
	Get V5; Get R6; I64Const $80; I64Add; I32WrapI64; V128Load $0; F32x4Pmin; Set V5
	Get V6; Get R6; I64Const $96; I64Add; I32WrapI64; V128Load $0; F32x4Pmin; Set V6
	Get V7; Get R6; I64Const $112; I64Add; I32WrapI64; V128Load $0; F32x4Pmin; Set V7
	Get R5; Get R2; I64Add; Set R5
	Get R5; Get R1; I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R4; I64Const $0; I64Add; I32WrapI64; Get V0; V128Store $0
	Get R4; I64Const $16; I64Add; I32WrapI64; Get V1; V128Store $0
	Get R4; I64Const $32; I64Add; I32WrapI64; Get V2; V128Store $0
	Get R4; I64Const $48; I64Add; I32WrapI64; Get V3; V128Store $0
	Get R4; I64Const $64; I64Add; I32WrapI64; Get V4; V128Store $0
	Get R4; I64Const $80; I64Add; I32WrapI64; Get V5; V128Store $0
	Get R4; I64Const $96; I64Add; I32WrapI64; Get V6; V128Store $0
	Get R4; I64Const $112; I64Add; I32WrapI64; Get V7; V128Store $0
	Get R3; I64Const $128; I64Add; Set R3
	Get R3; I64Load size+16(FP); I64Const $128; I64Sub; I64LeS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	Get R3; I64Load size+16(FP); I64Const $16; I64Sub; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	I64Load dst+0(FP); Get R3; I64Add; Set R4
	Get R4; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V0
	I64Load from+24(FP); Set R5
	Get R5; Get R1; I64LtS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R0; Get R5; Get R3; I64Add; I64Add; Set R6
	Get V0; Get R6; I64Const $0; I64Add; I32WrapI64; V128Load $0; F32x4Pmin; Set V0
	Get R5; Get R2; I64Add; Set R5
	Get R5; Get R1; I64LtS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	Get R4; I64Const $0; I64Add; I32WrapI64; Get V0; V128Store $0
	Get R3; I64Const $16; I64Add; Set R3
	Get R3; I64Load size+16(FP); I64Const $16; I64Sub; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	RET

TEXT ·transpose(SB), NOSPLIT, $0-52
	I64Load dst+0(FP); Set R0
	I64Load src+8(FP); Set R1
	I64Load srcStride+32(FP); Set R2
	I64Load dstStride+40(FP); Set R3
	F32Load factor+48(FP); Set F0
	I64Const $0; I64Load rows+16(FP); I64Load rows+16(FP); I64Const $3; I64And; I64Sub; Get R2; I64Mul; Get F0; F32x4Splat; Set V0; Set R4; Set R5
	Get R5; I64Load cols+24(FP); I64Const $4; I64Sub; I64LeS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Const $4; Get R5; I64Mul; Get R5; Get R3; I64Mul; Set R6; Set R7
	Get R7; Get R4; I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	Get R0; Get R6; I64Add; Get R1; Get R7; I64Add; Set R8; Set R9
	Get R8; Get R2; I64Add; Set R10
	Get R10; Get R2; I64Add; Set R11
	Get R11; Get R2; I64Add; Set R12
	Get R9; I64Const $0; I64Add; I32WrapI64; Get R8; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4ReplaceLane $0, $1; Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4ReplaceLane $0, $2; Get R12; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4ReplaceLane $0, $3; Get V0; F32x4Mul; V128Store $0
	Get R9; Get R3; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; Get R8; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Get R10; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4ReplaceLane $0, $1; Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4ReplaceLane $0, $2; Get R12; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4ReplaceLane $0, $3; Get V0; F32x4Mul; V128Store $0
	Get R9; Get R3; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; Get R8; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Get R10; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4ReplaceLane $0, $1; Get R11; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4ReplaceLane $0, $2; Get R12; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4ReplaceLane $0, $3; Get V0; F32x4Mul; V128Store $0
	Get R9; Get R3; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; Get R8; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Get R10; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4ReplaceLane $0, $1; Get R11; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4ReplaceLane $0, $2; Get R12; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4ReplaceLane $0, $3; Get V0; F32x4Mul; V128Store $0
	Get R7; I64Const $4; Get R2; I64Mul; I64Add; Get R6; I64Const $16; I64Add; Set R6; Set R7
	Get R7; Get R4; I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	I64Load rows+16(FP); Get R2; I64Mul; Set R8
	Get R7; Get R8; I64LtS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R0; Get R6; I64Add; Get R1; Get R7; I64Add; Set R9; Set R10
	Get R10; I64Const $0; Get R3; I64Mul; I64Add; I32WrapI64; Get R9; I64Const $0; I64Add; I32WrapI64; F32Load $0; Get F0; F32Mul; F32Store $0
	Get R10; I64Const $1; Get R3; I64Mul; I64Add; I32WrapI64; Get R9; I64Const $4; I64Add; I32WrapI64; F32Load $0; Get F0; F32Mul; F32Store $0
	Get R10; I64Const $2; Get R3; I64Mul; I64Add; I32WrapI64; Get R9; I64Const $8; I64Add; I32WrapI64; F32Load $0; Get F0; F32Mul; F32Store $0
	Get R10; I64Const $3; Get R3; I64Mul; I64Add; I32WrapI64; Get R9; I64Const $12; I64Add; I32WrapI64; F32Load $0; Get F0; F32Mul; F32Store $0
	Get R7; Get R2; I64Add; Get R6; I64Const $4; I64Add; Set R6; Set R7
	Get R7; Get R8; I64LtS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R5; I64Const $4; I64Add; Set R5
	Get R5; I64Load cols+24(FP); I64Const $4; I64Sub; I64LeS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	Get R5; I64Load cols+24(FP); I64Const $1; I64Sub; I64LeS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	I64Const $4; Get R5; I64Mul; Get R5; Get R3; I64Mul; Set R6; Set R7
	Get R7; Get R4; I64LtS; Not; If; JMP label10; End
	RESUMEPOINT
label9:
	Nop
	Get R0; Get R6; I64Add; Get R1; Get R7; I64Add; Set R8; Set R9
	Get R8; Get R2; I64Add; Set R10
	Get R10; Get R2; I64Add; Set R11
	Get R11; Get R2; I64Add; Set R12
	Get R9; I64Const $0; I64Add; I32WrapI64; Get R8; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4ReplaceLane $0, $1; Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4ReplaceLane $0, $2; Get R12; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4ReplaceLane $0, $3; Get V0; F32x4Mul; V128Store $0
	Get R7; I64Const $4; Get R2; I64Mul; I64Add; Get R6; I64Const $16; I64Add; Set R6; Set R7
	Get R7; Get R4; I64LtS; If; JMP label9; End
	RESUMEPOINT
label10:
	Nop
	I64Load rows+16(FP); Get R2; I64Mul; Set R8
	Get R7; Get R8; I64LtS; Not; If; JMP label12; End
	RESUMEPOINT
label11:
	Nop
	Get R0; Get R6; I64Add; Get R1; Get R7; I64Add; Set R9; Set R10
	Get R10; I64Const $0; Get R3; I64Mul; I64Add; I32WrapI64; Get R9; I64Const $0; I64Add; I32WrapI64; F32Load $0; Get F0; F32Mul; F32Store $0
	Get R7; Get R2; I64Add; Get R6; I64Const $4; I64Add; Set R6; Set R7
	Get R7; Get R8; I64LtS; If; JMP label11; End
	RESUMEPOINT
label12:
	Nop
	Get R5; I64Const $1; I64Add; Set R5
	Get R5; I64Load cols+24(FP); I64Const $1; I64Sub; I64LeS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	RET

TEXT ·dots2x4(SB), NOSPLIT, $0-56
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load size+48(FP); Set R2
	I64Const $0; Set R3
	Get R3; I64Load rows+24(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Const $0; Set R4
	Get R4; I64Load cols+32(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	V128Const $0, $0; Set V4
	V128Const $0, $0; Set V5
	V128Const $0, $0; Set V6
	V128Const $0, $0; Set V7
	I64Const $0; Get R0; Get R3; Get R2; I64Mul; I64Add; Get R1; Get R4; Get R2; I64Mul; I64Add; Set R5; Set R6; Set R7
	Get R7; Get R2; I64Const $256; I64Sub; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R6; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R8
	Get R6; Get R7; I64Const $1; Get R2; I64Mul; I64Add; I64Add; Set R9
	Get R5; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R10
	Get R5; Get R7; I64Const $1; Get R2; I64Mul; I64Add; I64Add; Set R11
	Get R5; Get R7; I64Const $2; Get R2; I64Mul; I64Add; I64Add; Set R12
	Get R5; Get R7; I64Const $3; Get R2; I64Mul; I64Add; I64Add; Set R13
	Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R12; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V12
	Get R13; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V4; Get V9; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V1; Get V8; Get V11; F32x4Mul; F32x4Add; Set V1
	Get V5; Get V9; Get V11; F32x4Mul; F32x4Add; Set V5
	Get V2; Get V8; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V6; Get V9; Get V12; F32x4Mul; F32x4Add; Set V6
	Get V3; Get V8; Get V13; F32x4Mul; F32x4Add; Set V3
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R12; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V12
	Get R13; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V4; Get V9; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V1; Get V8; Get V11; F32x4Mul; F32x4Add; Set V1
	Get V5; Get V9; Get V11; F32x4Mul; F32x4Add; Set V5
	Get V2; Get V8; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V6; Get V9; Get V12; F32x4Mul; F32x4Add; Set V6
	Get V3; Get V8; Get V13; F32x4Mul; F32x4Add; Set V3
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R12; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V12
	Get R13; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V4; Get V9; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V1; Get V8; Get V11; F32x4Mul; F32x4Add; Set V1
	Get V5; Get V9; Get V11; F32x4Mul; F32x4Add; Set V5
	Get V2; Get V8; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V6; Get V9; Get V12; F32x4Mul; F32x4Add; Set V6
	Get V3; Get V8; Get V13; F32x4Mul; F32x4Add; Set V3
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R12; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V12
	Get R13; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V4; Get V9; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V1; Get V8; Get V11; F32x4Mul; F32x4Add; Set V1
	Get V5; Get V9; Get V11; F32x4Mul; F32x4Add; Set V5
	Get V2; Get V8; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V6; Get V9; Get V12; F32x4Mul; F32x4Add; Set V6
	Get V3; Get V8; Get V13; F32x4Mul; F32x4Add; Set V3
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R12; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V12
	Get R13; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V4; Get V9; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V1; Get V8; Get V11; F32x4Mul; F32x4Add; Set V1
	Get V5; Get V9; Get V11; F32x4Mul; F32x4Add; Set V5
	Get V2; Get V8; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V6; Get V9; Get V12; F32x4Mul; F32x4Add; Set V6
	Get V3; Get V8; Get V13; F32x4Mul; F32x4Add; Set V3
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R12; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V12
	Get R13; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V4; Get V9; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V1; Get V8; Get V11; F32x4Mul; F32x4Add; Set V1
	Get V5; Get V9; Get V11; F32x4Mul; F32x4Add; Set V5
	Get V2; Get V8; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V6; Get V9; Get V12; F32x4Mul; F32x4Add; Set V6
	Get V3; Get V8; Get V13; F32x4Mul; F32x4Add; Set V3
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R12; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V12
	Get R13; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V4; Get V9; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V1; Get V8; Get V11; F32x4Mul; F32x4Add; Set V1
	Get V5; Get V9; Get V11; F32x4Mul; F32x4Add; Set V5
	Get V2; Get V8; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V6; Get V9; Get V12; F32x4Mul; F32x4Add; Set V6
	Get V3; Get V8; Get V13; F32x4Mul; F32x4Add; Set V3
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R12; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V12
	Get R13; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V4; Get V9; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V1; Get V8; Get V11; F32x4Mul; F32x4Add; Set V1
	Get V5; Get V9; Get V11; F32x4Mul; F32x4Add; Set V5
	Get V2; Get V8; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V6; Get V9; Get V12; F32x4Mul; F32x4Add; Set V6
	Get V3; Get V8; Get V13; F32x4Mul; F32x4Add; Set V3
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $128; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $128; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $128; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $128; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R12; I64Const $128; I64Add; I32WrapI64; V128Load $0; Set V12
	Get R13; I64Const $128; I64Add; I32WrapI64; V128Load $0; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V4; Get V9; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V1; Get V8; Get V11; F32x4Mul; F32x4Add; Set V1
	Get V5; Get V9; Get V11; F32x4Mul; F32x4Add; Set V5
	Get V2; Get V8; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V6; Get V9; Get V12; F32x4Mul; F32x4Add; Set V6
	Get V3; Get V8; Get V13; F32x4Mul; F32x4Add; Set V3
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $144; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $144; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $144; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $144; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R12; I64Const $144; I64Add; I32WrapI64; V128Load $0; Set V12
	Get R13; I64Const $144; I64Add; I32WrapI64; V128Load $0; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V4; Get V9; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V1; Get V8; Get V11; F32x4Mul; F32x4Add; Set V1
	Get V5; Get V9; Get V11; F32x4Mul; F32x4Add; Set V5
	Get V2; Get V8; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V6; Get V9; Get V12; F32x4Mul; F32x4Add; Set V6
	Get V3; Get V8; Get V13; F32x4Mul; F32x4Add; Set V3
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $160; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $160; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $160; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $160; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R12; I64Const $160; I64Add; I32WrapI64; V128Load $0; Set V12
	Get R13; I64Const $160; I64Add; I32WrapI64; V128Load $0; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V4; Get V9; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V1; Get V8; Get V11; F32x4Mul; F32x4Add; Set V1
	Get V5; Get V9; Get V11; F32x4Mul; F32x4Add; Set V5
	Get V2; Get V8; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V6; Get V9; Get V12; F32x4Mul; F32x4Add; Set V6
	Get V3; Get V8; Get V13; F32x4Mul; F32x4Add; Set V3
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $176; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $176; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $176; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $176; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R12; I64Const $176; I64Add; I32WrapI64; V128Load $0; Set V12
	Get R13; I64Const $176; I64Add; I32WrapI64; V128Load $0; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V4; Get V9; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V1; Get V8; Get V11; F32x4Mul; F32x4Add; Set V1
	Get V5; Get V9; Get V11; F32x4Mul; F32x4Add; Set V5
	Get V2; Get V8; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V6; Get V9; Get V12; F32x4Mul; F32x4Add; Set V6
	Get V3; Get V8; Get V13; F32x4Mul; F32x4Add; Set V3
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $192; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $192; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $192; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $192; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R12; I64Const $192; I64Add; I32WrapI64; V128Load $0; Set V12
	Get R13; I64Const $192; I64Add; I32WrapI64; V128Load $0; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V4; Get V9; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V1; Get V8; Get V11; F32x4Mul; F32x4Add; Set V1
	Get V5; Get V9; Get V11; F32x4Mul; F32x4Add; Set V5
	Get V2; Get V8; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V6; Get V9; Get V12; F32x4Mul; F32x4Add; Set V6
	Get V3; Get V8; Get V13; F32x4Mul; F32x4Add; Set V3
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $208; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $208; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $208; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $208; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R12; I64Const $208; I64Add; I32WrapI64; V128Load $0; Set V12
	Get R13; I64Const $208; I64Add; I32WrapI64; V128Load $0; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V4; Get V9; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V1; Get V8; Get V11; F32x4Mul; F32x4Add; Set V1
	Get V5; Get V9; Get V11; F32x4Mul; F32x4Add; Set V5
	Get V2; Get V8; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V6; Get V9; Get V12; F32x4Mul; F32x4Add; Set V6
	Get V3; Get V8; Get V13; F32x4Mul; F32x4Add; Set V3
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $224; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $224; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $224; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $224; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R12; I64Const $224; I64Add; I32WrapI64; V128Load $0; Set V12
	Get R13; I64Const $224; I64Add; I32WrapI64; V128Load $0; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V4; Get V9; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V1; Get V8; Get V11; F32x4Mul; F32x4Add; Set V1
	Get V5; Get V9; Get V11; F32x4Mul; F32x4Add; Set V5
	Get V2; Get V8; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V6; Get V9; Get V12; F32x4Mul; F32x4Add; Set V6
	Get V3; Get V8; Get V13; F32x4Mul; F32x4Add; Set V3
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $240; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $240; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $240; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $240; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R12; I64Const $240; I64Add; I32WrapI64; V128Load $0; Set V12
	Get R13; I64Const $240; I64Add; I32WrapI64; V128Load $0; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V4; Get V9; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V1; Get V8; Get V11; F32x4Mul; F32x4Add; Set V1
	Get V5; Get V9; Get V11; F32x4Mul; F32x4Add; Set V5
	Get V2; Get V8; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V6; Get V9; Get V12; F32x4Mul; F32x4Add; Set V6
	Get V3; Get V8; Get V13; F32x4Mul; F32x4Add; Set V3
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R7; I64Const $256; I64Add; Set R7
	Get R7; Get R2; I64Const $256; I64Sub; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R7; Get R2; I64Const $64; I64Sub; I64LeS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R6; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R8
	Get R6; Get R7; I64Const $1; Get R2; I64Mul; I64Add; I64Add; Set R9
	Get R5; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R10
	Get R5; Get R7; I64Const $1; Get R2; I64Mul; I64Add; I64Add; Set R11
	Get R5; Get R7; I64Const $2; Get R2; I64Mul; I64Add; I64Add; Set R12
	Get R5; Get R7; I64Const $3; Get R2; I64Mul; I64Add; I64Add; Set R13
	Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R12; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V12
	Get R13; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V4; Get V9; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V1; Get V8; Get V11; F32x4Mul; F32x4Add; Set V1
	Get V5; Get V9; Get V11; F32x4Mul; F32x4Add; Set V5
	Get V2; Get V8; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V6; Get V9; Get V12; F32x4Mul; F32x4Add; Set V6
	Get V3; Get V8; Get V13; F32x4Mul; F32x4Add; Set V3
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R12; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V12
	Get R13; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V4; Get V9; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V1; Get V8; Get V11; F32x4Mul; F32x4Add; Set V1
	Get V5; Get V9; Get V11; F32x4Mul; F32x4Add; Set V5
	Get V2; Get V8; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V6; Get V9; Get V12; F32x4Mul; F32x4Add; Set V6
	Get V3; Get V8; Get V13; F32x4Mul; F32x4Add; Set V3
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R12; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V12
	Get R13; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V4; Get V9; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V1; Get V8; Get V11; F32x4Mul; F32x4Add; Set V1
	Get V5; Get V9; Get V11; F32x4Mul; F32x4Add; Set V5
	Get V2; Get V8; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V6; Get V9; Get V12; F32x4Mul; F32x4Add; Set V6
	Get V3; Get V8; Get V13; F32x4Mul; F32x4Add; Set V3
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R12; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V12
	Get R13; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V4; Get V9; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V1; Get V8; Get V11; F32x4Mul; F32x4Add; Set V1
	Get V5; Get V9; Get V11; F32x4Mul; F32x4Add; Set V5
	Get V2; Get V8; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V6; Get V9; Get V12; F32x4Mul; F32x4Add; Set V6
	Get V3; Get V8; Get V13; F32x4Mul; F32x4Add; Set V3
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R7; I64Const $64; I64Add; Set R7
	Get R7; Get R2; I64Const $64; I64Sub; I64LeS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	Get R7; Get R2; I64Const $16; I64Sub; I64LeS; Not; If; JMP label10; End
	RESUMEPOINT
label9:
	Nop
	Get R6; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R8
	Get R6; Get R7; I64Const $1; Get R2; I64Mul; I64Add; I64Add; Set R9
	Get R5; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R10
	Get R5; Get R7; I64Const $1; Get R2; I64Mul; I64Add; I64Add; Set R11
	Get R5; Get R7; I64Const $2; Get R2; I64Mul; I64Add; I64Add; Set R12
	Get R5; Get R7; I64Const $3; Get R2; I64Mul; I64Add; I64Add; Set R13
	Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R12; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V12
	Get R13; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V4; Get V9; Get V10; F32x4Mul; F32x4Add; Set V4
	Get V1; Get V8; Get V11; F32x4Mul; F32x4Add; Set V1
	Get V5; Get V9; Get V11; F32x4Mul; F32x4Add; Set V5
	Get V2; Get V8; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V6; Get V9; Get V12; F32x4Mul; F32x4Add; Set V6
	Get V3; Get V8; Get V13; F32x4Mul; F32x4Add; Set V3
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R7; I64Const $16; I64Add; Set R7
	Get R7; Get R2; I64Const $16; I64Sub; I64LeS; If; JMP label9; End
	RESUMEPOINT
label10:
	Nop
	I64Load dst+0(FP); Get R3; I64Const $0; I64Add; I64Load dstStride+40(FP); I64Mul; I64Const $4; Get R4; I64Mul; I64Add; I64Add; I64Const $0; I64Add; I32WrapI64; Get V0; F32x4ExtractLane $0, $0; Get V0; F32x4ExtractLane $0, $1; F32Add; Get V0; F32x4ExtractLane $0, $2; Get V0; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	I64Load dst+0(FP); Get R3; I64Const $0; I64Add; I64Load dstStride+40(FP); I64Mul; I64Const $4; Get R4; I64Mul; I64Add; I64Add; I64Const $4; I64Add; I32WrapI64; Get V1; F32x4ExtractLane $0, $0; Get V1; F32x4ExtractLane $0, $1; F32Add; Get V1; F32x4ExtractLane $0, $2; Get V1; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	I64Load dst+0(FP); Get R3; I64Const $0; I64Add; I64Load dstStride+40(FP); I64Mul; I64Const $4; Get R4; I64Mul; I64Add; I64Add; I64Const $8; I64Add; I32WrapI64; Get V2; F32x4ExtractLane $0, $0; Get V2; F32x4ExtractLane $0, $1; F32Add; Get V2; F32x4ExtractLane $0, $2; Get V2; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	I64Load dst+0(FP); Get R3; I64Const $0; I64Add; I64Load dstStride+40(FP); I64Mul; I64Const $4; Get R4; I64Mul; I64Add; I64Add; I64Const $12; I64Add; I32WrapI64; Get V3; F32x4ExtractLane $0, $0; Get V3; F32x4ExtractLane $0, $1; F32Add; Get V3; F32x4ExtractLane $0, $2; Get V3; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	I64Load dst+0(FP); Get R3; I64Const $1; I64Add; I64Load dstStride+40(FP); I64Mul; I64Const $4; Get R4; I64Mul; I64Add; I64Add; I64Const $0; I64Add; I32WrapI64; Get V4; F32x4ExtractLane $0, $0; Get V4; F32x4ExtractLane $0, $1; F32Add; Get V4; F32x4ExtractLane $0, $2; Get V4; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	I64Load dst+0(FP); Get R3; I64Const $1; I64Add; I64Load dstStride+40(FP); I64Mul; I64Const $4; Get R4; I64Mul; I64Add; I64Add; I64Const $4; I64Add; I32WrapI64; Get V5; F32x4ExtractLane $0, $0; Get V5; F32x4ExtractLane $0, $1; F32Add; Get V5; F32x4ExtractLane $0, $2; Get V5; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	I64Load dst+0(FP); Get R3; I64Const $1; I64Add; I64Load dstStride+40(FP); I64Mul; I64Const $4; Get R4; I64Mul; I64Add; I64Add; I64Const $8; I64Add; I32WrapI64; Get V6; F32x4ExtractLane $0, $0; Get V6; F32x4ExtractLane $0, $1; F32Add; Get V6; F32x4ExtractLane $0, $2; Get V6; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	I64Load dst+0(FP); Get R3; I64Const $1; I64Add; I64Load dstStride+40(FP); I64Mul; I64Const $4; Get R4; I64Mul; I64Add; I64Add; I64Const $12; I64Add; I32WrapI64; Get V7; F32x4ExtractLane $0, $0; Get V7; F32x4ExtractLane $0, $1; F32Add; Get V7; F32x4ExtractLane $0, $2; Get V7; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	Get R4; I64Const $4; I64Add; Set R4
	Get R4; I64Load cols+32(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R3; I64Const $2; I64Add; Set R3
	Get R3; I64Load rows+24(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·dots2x2(SB), NOSPLIT, $0-56
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load size+48(FP); Set R2
	I64Const $0; Set R3
	Get R3; I64Load rows+24(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Const $0; Set R4
	Get R4; I64Load cols+32(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	I64Const $0; Get R0; Get R3; Get R2; I64Mul; I64Add; Get R1; Get R4; Get R2; I64Mul; I64Add; Set R5; Set R6; Set R7
	Get R7; Get R2; I64Const $128; I64Sub; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R6; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R8
	Get R6; Get R7; I64Const $1; Get R2; I64Mul; I64Add; I64Add; Set R9
	Get R5; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R10
	Get R5; Get R7; I64Const $1; Get R2; I64Mul; I64Add; I64Add; Set R11
	Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V7
	Get V0; Get V4; Get V6; F32x4Mul; F32x4Add; Set V0
	Get V2; Get V5; Get V6; F32x4Mul; F32x4Add; Set V2
	Get V1; Get V4; Get V7; F32x4Mul; F32x4Add; Set V1
	Get V3; Get V5; Get V7; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V7
	Get V0; Get V4; Get V6; F32x4Mul; F32x4Add; Set V0
	Get V2; Get V5; Get V6; F32x4Mul; F32x4Add; Set V2
	Get V1; Get V4; Get V7; F32x4Mul; F32x4Add; Set V1
	Get V3; Get V5; Get V7; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V7
	Get V0; Get V4; Get V6; F32x4Mul; F32x4Add; Set V0
	Get V2; Get V5; Get V6; F32x4Mul; F32x4Add; Set V2
	Get V1; Get V4; Get V7; F32x4Mul; F32x4Add; Set V1
	Get V3; Get V5; Get V7; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V7
	Get V0; Get V4; Get V6; F32x4Mul; F32x4Add; Set V0
	Get V2; Get V5; Get V6; F32x4Mul; F32x4Add; Set V2
	Get V1; Get V4; Get V7; F32x4Mul; F32x4Add; Set V1
	Get V3; Get V5; Get V7; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V7
	Get V0; Get V4; Get V6; F32x4Mul; F32x4Add; Set V0
	Get V2; Get V5; Get V6; F32x4Mul; F32x4Add; Set V2
	Get V1; Get V4; Get V7; F32x4Mul; F32x4Add; Set V1
	Get V3; Get V5; Get V7; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V7
	Get V0; Get V4; Get V6; F32x4Mul; F32x4Add; Set V0
	Get V2; Get V5; Get V6; F32x4Mul; F32x4Add; Set V2
	Get V1; Get V4; Get V7; F32x4Mul; F32x4Add; Set V1
	Get V3; Get V5; Get V7; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V7
	Get V0; Get V4; Get V6; F32x4Mul; F32x4Add; Set V0
	Get V2; Get V5; Get V6; F32x4Mul; F32x4Add; Set V2
	Get V1; Get V4; Get V7; F32x4Mul; F32x4Add; Set V1
	Get V3; Get V5; Get V7; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V7
	Get V0; Get V4; Get V6; F32x4Mul; F32x4Add; Set V0
	Get V2; Get V5; Get V6; F32x4Mul; F32x4Add; Set V2
	Get V1; Get V4; Get V7; F32x4Mul; F32x4Add; Set V1
	Get V3; Get V5; Get V7; F32x4Mul; F32x4Add; Set V3
	Get R7; I64Const $128; I64Add; Set R7
	Get R7; Get R2; I64Const $128; I64Sub; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R7; Get R2; I64Const $16; I64Sub; I64LeS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R6; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R8
	Get R6; Get R7; I64Const $1; Get R2; I64Mul; I64Add; I64Add; Set R9
	Get R5; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R10
	Get R5; Get R7; I64Const $1; Get R2; I64Mul; I64Add; I64Add; Set R11
	Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V7
	Get V0; Get V4; Get V6; F32x4Mul; F32x4Add; Set V0
	Get V2; Get V5; Get V6; F32x4Mul; F32x4Add; Set V2
	Get V1; Get V4; Get V7; F32x4Mul; F32x4Add; Set V1
	Get V3; Get V5; Get V7; F32x4Mul; F32x4Add; Set V3
	Get R7; I64Const $16; I64Add; Set R7
	Get R7; Get R2; I64Const $16; I64Sub; I64LeS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load dst+0(FP); Get R3; I64Const $0; I64Add; I64Load dstStride+40(FP); I64Mul; I64Const $4; Get R4; I64Mul; I64Add; I64Add; I64Const $0; I64Add; I32WrapI64; Get V0; F32x4ExtractLane $0, $0; Get V0; F32x4ExtractLane $0, $1; F32Add; Get V0; F32x4ExtractLane $0, $2; Get V0; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	I64Load dst+0(FP); Get R3; I64Const $0; I64Add; I64Load dstStride+40(FP); I64Mul; I64Const $4; Get R4; I64Mul; I64Add; I64Add; I64Const $4; I64Add; I32WrapI64; Get V1; F32x4ExtractLane $0, $0; Get V1; F32x4ExtractLane $0, $1; F32Add; Get V1; F32x4ExtractLane $0, $2; Get V1; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	I64Load dst+0(FP); Get R3; I64Const $1; I64Add; I64Load dstStride+40(FP); I64Mul; I64Const $4; Get R4; I64Mul; I64Add; I64Add; I64Const $0; I64Add; I32WrapI64; Get V2; F32x4ExtractLane $0, $0; Get V2; F32x4ExtractLane $0, $1; F32Add; Get V2; F32x4ExtractLane $0, $2; Get V2; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	I64Load dst+0(FP); Get R3; I64Const $1; I64Add; I64Load dstStride+40(FP); I64Mul; I64Const $4; Get R4; I64Mul; I64Add; I64Add; I64Const $4; I64Add; I32WrapI64; Get V3; F32x4ExtractLane $0, $0; Get V3; F32x4ExtractLane $0, $1; F32Add; Get V3; F32x4ExtractLane $0, $2; Get V3; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	Get R4; I64Const $2; I64Add; Set R4
	Get R4; I64Load cols+32(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R3; I64Const $2; I64Add; Set R3
	Get R3; I64Load rows+24(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·dots1x4(SB), NOSPLIT, $0-56
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load size+48(FP); Set R2
	I64Const $0; Set R3
	Get R3; I64Load rows+24(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Const $0; Set R4
	Get R4; I64Load cols+32(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	I64Const $0; Get R0; Get R3; Get R2; I64Mul; I64Add; Get R1; Get R4; Get R2; I64Mul; I64Add; Set R5; Set R6; Set R7
	Get R7; Get R2; I64Const $256; I64Sub; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R6; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R8
	Get R5; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R9
	Get R5; Get R7; I64Const $1; Get R2; I64Mul; I64Add; I64Add; Set R10
	Get R5; Get R7; I64Const $2; Get R2; I64Mul; I64Add; I64Add; Set R11
	Get R5; Get R7; I64Const $3; Get R2; I64Mul; I64Add; I64Add; Set R12
	Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $128; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $128; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $128; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $128; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $128; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $144; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $144; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $144; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $144; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $144; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $160; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $160; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $160; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $160; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $160; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $176; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $176; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $176; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $176; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $176; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $192; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $192; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $192; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $192; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $192; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $208; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $208; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $208; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $208; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $208; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $224; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $224; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $224; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $224; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $224; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $240; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $240; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $240; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $240; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $240; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R7; I64Const $256; I64Add; Set R7
	Get R7; Get R2; I64Const $256; I64Sub; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R7; Get R2; I64Const $64; I64Sub; I64LeS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R6; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R8
	Get R5; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R9
	Get R5; Get R7; I64Const $1; Get R2; I64Mul; I64Add; I64Add; Set R10
	Get R5; Get R7; I64Const $2; Get R2; I64Mul; I64Add; I64Add; Set R11
	Get R5; Get R7; I64Const $3; Get R2; I64Mul; I64Add; I64Add; Set R12
	Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R7; I64Const $64; I64Add; Set R7
	Get R7; Get R2; I64Const $64; I64Sub; I64LeS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	Get R7; Get R2; I64Const $16; I64Sub; I64LeS; Not; If; JMP label10; End
	RESUMEPOINT
label9:
	Nop
	Get R6; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R8
	Get R5; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R9
	Get R5; Get R7; I64Const $1; Get R2; I64Mul; I64Add; I64Add; Set R10
	Get R5; Get R7; I64Const $2; Get R2; I64Mul; I64Add; I64Add; Set R11
	Get R5; Get R7; I64Const $3; Get R2; I64Mul; I64Add; I64Add; Set R12
	Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R7; I64Const $16; I64Add; Set R7
	Get R7; Get R2; I64Const $16; I64Sub; I64LeS; If; JMP label9; End
	RESUMEPOINT
label10:
	Nop
	I64Load dst+0(FP); Get R3; I64Const $0; I64Add; I64Load dstStride+40(FP); I64Mul; I64Const $4; Get R4; I64Mul; I64Add; I64Add; I64Const $0; I64Add; I32WrapI64; Get V0; F32x4ExtractLane $0, $0; Get V0; F32x4ExtractLane $0, $1; F32Add; Get V0; F32x4ExtractLane $0, $2; Get V0; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	I64Load dst+0(FP); Get R3; I64Const $0; I64Add; I64Load dstStride+40(FP); I64Mul; I64Const $4; Get R4; I64Mul; I64Add; I64Add; I64Const $4; I64Add; I32WrapI64; Get V1; F32x4ExtractLane $0, $0; Get V1; F32x4ExtractLane $0, $1; F32Add; Get V1; F32x4ExtractLane $0, $2; Get V1; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	I64Load dst+0(FP); Get R3; I64Const $0; I64Add; I64Load dstStride+40(FP); I64Mul; I64Const $4; Get R4; I64Mul; I64Add; I64Add; I64Const $8; I64Add; I32WrapI64; Get V2; F32x4ExtractLane $0, $0; Get V2; F32x4ExtractLane $0, $1; F32Add; Get V2; F32x4ExtractLane $0, $2; Get V2; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	I64Load dst+0(FP); Get R3; I64Const $0; I64Add; I64Load dstStride+40(FP); I64Mul; I64Const $4; Get R4; I64Mul; I64Add; I64Add; I64Const $12; I64Add; I32WrapI64; Get V3; F32x4ExtractLane $0, $0; Get V3; F32x4ExtractLane $0, $1; F32Add; Get V3; F32x4ExtractLane $0, $2; Get V3; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	Get R4; I64Const $4; I64Add; Set R4
	Get R4; I64Load cols+32(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R3; I64Const $1; I64Add; Set R3
	Get R3; I64Load rows+24(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·dots1x2(SB), NOSPLIT, $0-56
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load size+48(FP); Set R2
	I64Const $0; Set R3
	Get R3; I64Load rows+24(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Const $0; Set R4
	Get R4; I64Load cols+32(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	I64Const $0; Get R0; Get R3; Get R2; I64Mul; I64Add; Get R1; Get R4; Get R2; I64Mul; I64Add; Set R5; Set R6; Set R7
	Get R7; Get R2; I64Const $64; I64Sub; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R6; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R8
	Get R5; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R9
	Get R5; Get R7; I64Const $1; Get R2; I64Mul; I64Add; I64Add; Set R10
	Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V2
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V3
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get V0; Get V2; Get V3; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V2; Get V4; F32x4Mul; F32x4Add; Set V1
	Get R8; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V2
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V3
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V4
	Get V0; Get V2; Get V3; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V2; Get V4; F32x4Mul; F32x4Add; Set V1
	Get R8; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V2
	Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V3
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V4
	Get V0; Get V2; Get V3; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V2; Get V4; F32x4Mul; F32x4Add; Set V1
	Get R8; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V2
	Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V3
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V4
	Get V0; Get V2; Get V3; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V2; Get V4; F32x4Mul; F32x4Add; Set V1
	Get R7; I64Const $64; I64Add; Set R7
	Get R7; Get R2; I64Const $64; I64Sub; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R7; Get R2; I64Const $16; I64Sub; I64LeS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R6; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R8
	Get R5; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R9
	Get R5; Get R7; I64Const $1; Get R2; I64Mul; I64Add; I64Add; Set R10
	Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V2
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V3
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get V0; Get V2; Get V3; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V2; Get V4; F32x4Mul; F32x4Add; Set V1
	Get R7; I64Const $16; I64Add; Set R7
	Get R7; Get R2; I64Const $16; I64Sub; I64LeS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load dst+0(FP); Get R3; I64Const $0; I64Add; I64Load dstStride+40(FP); I64Mul; I64Const $4; Get R4; I64Mul; I64Add; I64Add; I64Const $0; I64Add; I32WrapI64; Get V0; F32x4ExtractLane $0, $0; Get V0; F32x4ExtractLane $0, $1; F32Add; Get V0; F32x4ExtractLane $0, $2; Get V0; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	I64Load dst+0(FP); Get R3; I64Const $0; I64Add; I64Load dstStride+40(FP); I64Mul; I64Const $4; Get R4; I64Mul; I64Add; I64Add; I64Const $4; I64Add; I32WrapI64; Get V1; F32x4ExtractLane $0, $0; Get V1; F32x4ExtractLane $0, $1; F32Add; Get V1; F32x4ExtractLane $0, $2; Get V1; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	Get R4; I64Const $2; I64Add; Set R4
	Get R4; I64Load cols+32(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R3; I64Const $1; I64Add; Set R3
	Get R3; I64Load rows+24(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·dots4x1(SB), NOSPLIT, $0-56
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load size+48(FP); Set R2
	I64Const $0; Set R3
	Get R3; I64Load rows+24(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Const $0; Set R4
	Get R4; I64Load cols+32(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	I64Const $0; Get R0; Get R3; Get R2; I64Mul; I64Add; Get R1; Get R4; Get R2; I64Mul; I64Add; Set R5; Set R6; Set R7
	Get R7; Get R2; I64Const $128; I64Sub; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R6; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R8
	Get R6; Get R7; I64Const $1; Get R2; I64Mul; I64Add; I64Add; Set R9
	Get R6; Get R7; I64Const $2; Get R2; I64Mul; I64Add; I64Add; Set R10
	Get R6; Get R7; I64Const $3; Get R2; I64Mul; I64Add; I64Add; Set R11
	Get R5; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R12
	Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V8; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V5; Get V8; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V6; Get V8; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V7; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V8; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V5; Get V8; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V6; Get V8; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V7; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V8; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V5; Get V8; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V6; Get V8; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V7; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V8; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V5; Get V8; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V6; Get V8; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V7; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V8; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V5; Get V8; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V6; Get V8; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V7; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V8; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V5; Get V8; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V6; Get V8; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V7; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V8; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V5; Get V8; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V6; Get V8; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V7; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V8; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V5; Get V8; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V6; Get V8; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V7; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R7; I64Const $128; I64Add; Set R7
	Get R7; Get R2; I64Const $128; I64Sub; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R7; Get R2; I64Const $16; I64Sub; I64LeS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R6; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R8
	Get R6; Get R7; I64Const $1; Get R2; I64Mul; I64Add; I64Add; Set R9
	Get R6; Get R7; I64Const $2; Get R2; I64Mul; I64Add; I64Add; Set R10
	Get R6; Get R7; I64Const $3; Get R2; I64Mul; I64Add; I64Add; Set R11
	Get R5; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R12
	Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get V0; Get V4; Get V8; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V5; Get V8; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V6; Get V8; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V7; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R7; I64Const $16; I64Add; Set R7
	Get R7; Get R2; I64Const $16; I64Sub; I64LeS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load dst+0(FP); Get R3; I64Const $0; I64Add; I64Load dstStride+40(FP); I64Mul; I64Const $4; Get R4; I64Mul; I64Add; I64Add; I64Const $0; I64Add; I32WrapI64; Get V0; F32x4ExtractLane $0, $0; Get V0; F32x4ExtractLane $0, $1; F32Add; Get V0; F32x4ExtractLane $0, $2; Get V0; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	I64Load dst+0(FP); Get R3; I64Const $1; I64Add; I64Load dstStride+40(FP); I64Mul; I64Const $4; Get R4; I64Mul; I64Add; I64Add; I64Const $0; I64Add; I32WrapI64; Get V1; F32x4ExtractLane $0, $0; Get V1; F32x4ExtractLane $0, $1; F32Add; Get V1; F32x4ExtractLane $0, $2; Get V1; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	I64Load dst+0(FP); Get R3; I64Const $2; I64Add; I64Load dstStride+40(FP); I64Mul; I64Const $4; Get R4; I64Mul; I64Add; I64Add; I64Const $0; I64Add; I32WrapI64; Get V2; F32x4ExtractLane $0, $0; Get V2; F32x4ExtractLane $0, $1; F32Add; Get V2; F32x4ExtractLane $0, $2; Get V2; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	I64Load dst+0(FP); Get R3; I64Const $3; I64Add; I64Load dstStride+40(FP); I64Mul; I64Const $4; Get R4; I64Mul; I64Add; I64Add; I64Const $0; I64Add; I32WrapI64; Get V3; F32x4ExtractLane $0, $0; Get V3; F32x4ExtractLane $0, $1; F32Add; Get V3; F32x4ExtractLane $0, $2; Get V3; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	Get R4; I64Const $1; I64Add; Set R4
	Get R4; I64Load cols+32(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R3; I64Const $4; I64Add; Set R3
	Get R3; I64Load rows+24(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·dots1x1(SB), NOSPLIT, $0-56
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load size+48(FP); Set R2
	I64Const $0; Set R3
	Get R3; I64Load rows+24(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Const $0; Set R4
	Get R4; I64Load cols+32(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	I64Const $0; Get R0; Get R3; Get R2; I64Mul; I64Add; Get R1; Get R4; Get R2; I64Mul; I64Add; Set R5; Set R6; Set R7
	Get R7; Get R2; I64Const $64; I64Sub; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R6; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R8
	Get R5; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R9
	Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V2
	Get V0; Get V1; Get V2; F32x4Mul; F32x4Add; Set V0
	Get R8; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V2
	Get V0; Get V1; Get V2; F32x4Mul; F32x4Add; Set V0
	Get R8; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V2
	Get V0; Get V1; Get V2; F32x4Mul; F32x4Add; Set V0
	Get R8; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V2
	Get V0; Get V1; Get V2; F32x4Mul; F32x4Add; Set V0
	Get R7; I64Const $64; I64Add; Set R7
	Get R7; Get R2; I64Const $64; I64Sub; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R7; Get R2; I64Const $16; I64Sub; I64LeS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R6; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R8
	Get R5; Get R7; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R9
	Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V2
	Get V0; Get V1; Get V2; F32x4Mul; F32x4Add; Set V0
	Get R7; I64Const $16; I64Add; Set R7
	Get R7; Get R2; I64Const $16; I64Sub; I64LeS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load dst+0(FP); Get R3; I64Const $0; I64Add; I64Load dstStride+40(FP); I64Mul; I64Const $4; Get R4; I64Mul; I64Add; I64Add; I64Const $0; I64Add; I32WrapI64; Get V0; F32x4ExtractLane $0, $0; Get V0; F32x4ExtractLane $0, $1; F32Add; Get V0; F32x4ExtractLane $0, $2; Get V0; F32x4ExtractLane $0, $3; F32Add; F32Add; F32Store $0
	Get R4; I64Const $1; I64Add; Set R4
	Get R4; I64Load cols+32(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R3; I64Const $1; I64Add; Set R3
	Get R3; I64Load rows+24(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·outer4x2(SB), NOSPLIT, $0-64
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load stride+40(FP); Set R2
	I64Load aStride+56(FP); Set R3
	I64Const $0; Set R4
	Get R4; I64Load rows+24(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Const $0; Set R5
	Get R5; I64Load size+32(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	V128Const $0, $0; Set V4
	V128Const $0, $0; Set V5
	V128Const $0, $0; Set V6
	V128Const $0, $0; Set V7
	Get R4; Get R3; I64Mul; Get R5; I64Load depth+48(FP); Get R2; I64Mul; Set R6; Set R7; Set R8
	Get R6; I64Const $4; Get R2; I64Mul; I64Sub; Get R5; I64Add; Set R9
	Get R7; Get R9; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R0; Get R8; I64Add; Get R1; Get R7; I64Add; Set R10; Set R11
	Get R11; I64Const $1; Get R3; I64Mul; I64Add; Set R12
	Get R11; I64Const $2; Get R3; I64Mul; I64Add; Set R13
	Get R11; I64Const $3; Get R3; I64Mul; I64Add; Set R14
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get R12; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V11
	Get R13; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R14; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V10; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V8; Get V11; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V9; Get V11; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V12; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V12; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V8; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R10; Get R2; I64Add; Set R10
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get R12; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V11
	Get R13; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R14; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V10; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V8; Get V11; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V9; Get V11; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V12; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V12; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V8; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R10; Get R2; I64Add; Set R10
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get R12; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V11
	Get R13; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R14; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V10; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V8; Get V11; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V9; Get V11; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V12; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V12; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V8; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R10; Get R2; I64Add; Set R10
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get R12; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V11
	Get R13; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R14; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V10; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V8; Get V11; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V9; Get V11; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V12; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V12; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V8; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $16; I64Add; Get R7; I64Const $4; Get R2; I64Mul; I64Add; Set R7; Set R8
	Get R7; Get R9; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R7; Get R6; I64LtS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R0; Get R8; I64Add; Get R1; Get R7; I64Add; Set R9; Set R10
	Get R10; I64Const $1; Get R3; I64Mul; I64Add; Set R11
	Get R10; I64Const $2; Get R3; I64Mul; I64Add; Set R12
	Get R10; I64Const $3; Get R3; I64Mul; I64Add; Set R13
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V11
	Get R12; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R13; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V10; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V8; Get V11; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V9; Get V11; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V12; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V12; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V8; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $4; I64Add; Get R7; Get R2; I64Add; Set R7; Set R8
	Get R7; Get R6; I64LtS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load dst+0(FP); Get R5; Get R4; I64Const $0; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V0; F32x4Add; V128Store $0
	Get R9; I64Const $16; I64Add; I32WrapI64; Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V1; F32x4Add; V128Store $0
	I64Load dst+0(FP); Get R5; Get R4; I64Const $1; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R10
	Get R10; I64Const $0; I64Add; I32WrapI64; Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V2; F32x4Add; V128Store $0
	Get R10; I64Const $16; I64Add; I32WrapI64; Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V3; F32x4Add; V128Store $0
	I64Load dst+0(FP); Get R5; Get R4; I64Const $2; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R11
	Get R11; I64Const $0; I64Add; I32WrapI64; Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V4; F32x4Add; V128Store $0
	Get R11; I64Const $16; I64Add; I32WrapI64; Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V5; F32x4Add; V128Store $0
	I64Load dst+0(FP); Get R5; Get R4; I64Const $3; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R12
	Get R12; I64Const $0; I64Add; I32WrapI64; Get R12; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V6; F32x4Add; V128Store $0
	Get R12; I64Const $16; I64Add; I32WrapI64; Get R12; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V7; F32x4Add; V128Store $0
	Get R5; I64Const $32; I64Add; Set R5
	Get R5; I64Load size+32(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R4; I64Const $4; I64Add; Set R4
	Get R4; I64Load rows+24(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·outer2x4(SB), NOSPLIT, $0-64
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load stride+40(FP); Set R2
	I64Load aStride+56(FP); Set R3
	I64Const $0; Set R4
	Get R4; I64Load rows+24(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Const $0; Set R5
	Get R5; I64Load size+32(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	V128Const $0, $0; Set V4
	V128Const $0, $0; Set V5
	V128Const $0, $0; Set V6
	V128Const $0, $0; Set V7
	Get R4; Get R3; I64Mul; Get R5; I64Load depth+48(FP); Get R2; I64Mul; Set R6; Set R7; Set R8
	Get R6; I64Const $8; Get R2; I64Mul; I64Sub; Get R5; I64Add; Set R9
	Get R7; Get R9; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R0; Get R8; I64Add; Get R1; Get R7; I64Add; Set R10; Set R11
	Get R11; I64Const $1; Get R3; I64Mul; I64Add; Set R12
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R12; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R10; Get R2; I64Add; Set R10
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R12; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R10; Get R2; I64Add; Set R10
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R11; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R12; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R10; Get R2; I64Add; Set R10
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R11; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R12; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R10; Get R2; I64Add; Set R10
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R11; I64Const $16; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R12; I64Const $16; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R10; Get R2; I64Add; Set R10
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R11; I64Const $20; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R12; I64Const $20; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R10; Get R2; I64Add; Set R10
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R11; I64Const $24; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R12; I64Const $24; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R10; Get R2; I64Add; Set R10
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R11; I64Const $28; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R12; I64Const $28; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $32; I64Add; Get R7; I64Const $8; Get R2; I64Mul; I64Add; Set R7; Set R8
	Get R7; Get R9; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R7; Get R6; I64LtS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R0; Get R8; I64Add; Get R1; Get R7; I64Add; Set R9; Set R10
	Get R10; I64Const $1; Get R3; I64Mul; I64Add; Set R11
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $4; I64Add; Get R7; Get R2; I64Add; Set R7; Set R8
	Get R7; Get R6; I64LtS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load dst+0(FP); Get R5; Get R4; I64Const $0; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V0; F32x4Add; V128Store $0
	Get R9; I64Const $16; I64Add; I32WrapI64; Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V1; F32x4Add; V128Store $0
	Get R9; I64Const $32; I64Add; I32WrapI64; Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V2; F32x4Add; V128Store $0
	Get R9; I64Const $48; I64Add; I32WrapI64; Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V3; F32x4Add; V128Store $0
	I64Load dst+0(FP); Get R5; Get R4; I64Const $1; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R10
	Get R10; I64Const $0; I64Add; I32WrapI64; Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V4; F32x4Add; V128Store $0
	Get R10; I64Const $16; I64Add; I32WrapI64; Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V5; F32x4Add; V128Store $0
	Get R10; I64Const $32; I64Add; I32WrapI64; Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V6; F32x4Add; V128Store $0
	Get R10; I64Const $48; I64Add; I32WrapI64; Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V7; F32x4Add; V128Store $0
	Get R5; I64Const $64; I64Add; Set R5
	Get R5; I64Load size+32(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R4; I64Const $2; I64Add; Set R4
	Get R4; I64Load rows+24(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·outer1x4(SB), NOSPLIT, $0-64
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load stride+40(FP); Set R2
	I64Const $0; Set R3
	Get R3; I64Load rows+24(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Const $0; Set R4
	Get R4; I64Load size+32(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	Get R3; I64Load aStride+56(FP); I64Mul; Get R4; I64Load depth+48(FP); Get R2; I64Mul; Set R5; Set R6; Set R7
	Get R5; I64Const $4; Get R2; I64Mul; I64Sub; Get R4; I64Add; Set R8
	Get R6; Get R8; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R0; Get R7; I64Add; Get R1; Get R6; I64Add; Set R9; Set R10
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V8; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V5; Get V8; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V6; Get V8; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V7; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R9; Get R2; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R10; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V8; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V5; Get V8; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V6; Get V8; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V7; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R9; Get R2; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R10; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V8; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V5; Get V8; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V6; Get V8; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V7; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R9; Get R2; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R10; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V8; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V5; Get V8; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V6; Get V8; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V7; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R7; I64Const $16; I64Add; Get R6; I64Const $4; Get R2; I64Mul; I64Add; Set R6; Set R7
	Get R6; Get R8; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R6; Get R5; I64LtS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R0; Get R7; I64Add; Get R1; Get R6; I64Add; Set R8; Set R9
	Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R8; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R8; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R8; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R9; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V8; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V5; Get V8; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V6; Get V8; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V7; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R7; I64Const $4; I64Add; Get R6; Get R2; I64Add; Set R6; Set R7
	Get R6; Get R5; I64LtS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load dst+0(FP); Get R4; Get R3; I64Const $0; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R8
	Get R8; I64Const $0; I64Add; I32WrapI64; Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V0; F32x4Add; V128Store $0
	Get R8; I64Const $16; I64Add; I32WrapI64; Get R8; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V1; F32x4Add; V128Store $0
	Get R8; I64Const $32; I64Add; I32WrapI64; Get R8; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V2; F32x4Add; V128Store $0
	Get R8; I64Const $48; I64Add; I32WrapI64; Get R8; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V3; F32x4Add; V128Store $0
	Get R4; I64Const $64; I64Add; Set R4
	Get R4; I64Load size+32(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R3; I64Const $1; I64Add; Set R3
	Get R3; I64Load rows+24(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·outer4x1(SB), NOSPLIT, $0-64
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load stride+40(FP); Set R2
	I64Load aStride+56(FP); Set R3
	I64Const $0; Set R4
	Get R4; I64Load rows+24(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Const $0; Set R5
	Get R5; I64Load size+32(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	Get R4; Get R3; I64Mul; Get R5; I64Load depth+48(FP); Get R2; I64Mul; Set R6; Set R7; Set R8
	Get R6; I64Const $4; Get R2; I64Mul; I64Sub; Get R5; I64Add; Set R9
	Get R7; Get R9; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R0; Get R8; I64Add; Get R1; Get R7; I64Add; Set R10; Set R11
	Get R11; I64Const $1; Get R3; I64Mul; I64Add; Set R12
	Get R11; I64Const $2; Get R3; I64Mul; I64Add; Set R13
	Get R11; I64Const $3; Get R3; I64Mul; I64Add; Set R14
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V5
	Get R12; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V6
	Get R13; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V7
	Get R14; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R10; Get R2; I64Add; Set R10
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V5
	Get R12; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V6
	Get R13; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V7
	Get R14; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R10; Get R2; I64Add; Set R10
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R11; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V5
	Get R12; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V6
	Get R13; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V7
	Get R14; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R10; Get R2; I64Add; Set R10
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R11; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V5
	Get R12; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V6
	Get R13; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V7
	Get R14; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $16; I64Add; Get R7; I64Const $4; Get R2; I64Mul; I64Add; Set R7; Set R8
	Get R7; Get R9; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R7; Get R6; I64LtS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R0; Get R8; I64Add; Get R1; Get R7; I64Add; Set R9; Set R10
	Get R10; I64Const $1; Get R3; I64Mul; I64Add; Set R11
	Get R10; I64Const $2; Get R3; I64Mul; I64Add; Set R12
	Get R10; I64Const $3; Get R3; I64Mul; I64Add; Set R13
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V5
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V6
	Get R12; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V7
	Get R13; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $4; I64Add; Get R7; Get R2; I64Add; Set R7; Set R8
	Get R7; Get R6; I64LtS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load dst+0(FP); Get R5; Get R4; I64Const $0; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V0; F32x4Add; V128Store $0
	I64Load dst+0(FP); Get R5; Get R4; I64Const $1; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R10
	Get R10; I64Const $0; I64Add; I32WrapI64; Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V1; F32x4Add; V128Store $0
	I64Load dst+0(FP); Get R5; Get R4; I64Const $2; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R11
	Get R11; I64Const $0; I64Add; I32WrapI64; Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V2; F32x4Add; V128Store $0
	I64Load dst+0(FP); Get R5; Get R4; I64Const $3; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R12
	Get R12; I64Const $0; I64Add; I32WrapI64; Get R12; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V3; F32x4Add; V128Store $0
	Get R5; I64Const $16; I64Add; Set R5
	Get R5; I64Load size+32(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R4; I64Const $4; I64Add; Set R4
	Get R4; I64Load rows+24(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·outer1x1(SB), NOSPLIT, $0-64
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load stride+40(FP); Set R2
	I64Const $0; Set R3
	Get R3; I64Load rows+24(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Const $0; Set R4
	Get R4; I64Load size+32(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	Get R3; I64Load aStride+56(FP); I64Mul; Get R4; I64Load depth+48(FP); Get R2; I64Mul; Set R5; Set R6; Set R7
	Get R5; I64Const $4; Get R2; I64Mul; I64Sub; Get R4; I64Add; Set R8
	Get R6; Get R8; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R0; Get R7; I64Add; Get R1; Get R6; I64Add; Set R9; Set R10
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V2
	Get V0; Get V1; Get V2; F32x4Mul; F32x4Add; Set V0
	Get R9; Get R2; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R10; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V2
	Get V0; Get V1; Get V2; F32x4Mul; F32x4Add; Set V0
	Get R9; Get R2; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R10; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V2
	Get V0; Get V1; Get V2; F32x4Mul; F32x4Add; Set V0
	Get R9; Get R2; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R10; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V2
	Get V0; Get V1; Get V2; F32x4Mul; F32x4Add; Set V0
	Get R7; I64Const $16; I64Add; Get R6; I64Const $4; Get R2; I64Mul; I64Add; Set R6; Set R7
	Get R6; Get R8; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R6; Get R5; I64LtS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R0; Get R7; I64Add; Get R1; Get R6; I64Add; Set R8; Set R9
	Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R9; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V2
	Get V0; Get V1; Get V2; F32x4Mul; F32x4Add; Set V0
	Get R7; I64Const $4; I64Add; Get R6; Get R2; I64Add; Set R6; Set R7
	Get R6; Get R5; I64LtS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load dst+0(FP); Get R4; Get R3; I64Const $0; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R8
	Get R8; I64Const $0; I64Add; I32WrapI64; Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V0; F32x4Add; V128Store $0
	Get R4; I64Const $16; I64Add; Set R4
	Get R4; I64Load size+32(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R3; I64Const $1; I64Add; Set R3
	Get R3; I64Load rows+24(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·outer4x2T(SB), NOSPLIT, $0-64
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load stride+40(FP); Set R2
	I64Load aStride+56(FP); Set R3
	I64Const $0; Set R4
	Get R4; I64Load rows+24(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Const $0; Set R5
	Get R5; I64Load size+32(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	V128Const $0, $0; Set V4
	V128Const $0, $0; Set V5
	V128Const $0, $0; Set V6
	V128Const $0, $0; Set V7
	Get R4; I64Const $4; I64Mul; Get R5; I64Load depth+48(FP); Get R2; I64Mul; Set R6; Set R7; Set R8
	Get R6; I64Const $4; Get R2; I64Mul; I64Sub; Get R5; I64Add; Set R9
	Get R7; Get R9; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R0; Get R8; I64Add; Get R1; Get R7; I64Add; Set R10; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V11
	Get R11; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R11; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V10; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V8; Get V11; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V9; Get V11; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V12; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V12; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V8; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R10; Get R2; I64Add; Set R10
	Get R11; Get R3; I64Add; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V11
	Get R11; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R11; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V10; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V8; Get V11; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V9; Get V11; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V12; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V12; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V8; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R10; Get R2; I64Add; Set R10
	Get R11; Get R3; I64Add; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V11
	Get R11; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R11; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V10; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V8; Get V11; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V9; Get V11; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V12; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V12; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V8; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R10; Get R2; I64Add; Set R10
	Get R11; Get R3; I64Add; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V11
	Get R11; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R11; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V10; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V8; Get V11; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V9; Get V11; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V12; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V12; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V8; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $4; Get R3; I64Mul; I64Add; Get R7; I64Const $4; Get R2; I64Mul; I64Add; Set R7; Set R8
	Get R7; Get R9; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R7; Get R6; I64LtS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R0; Get R8; I64Add; Get R1; Get R7; I64Add; Set R9; Set R10
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get R10; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V11
	Get R10; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R10; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V10; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V10; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V8; Get V11; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V9; Get V11; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V12; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V12; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V8; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V9; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; Get R3; I64Add; Get R7; Get R2; I64Add; Set R7; Set R8
	Get R7; Get R6; I64LtS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load dst+0(FP); Get R5; Get R4; I64Const $0; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V0; F32x4Add; V128Store $0
	Get R9; I64Const $16; I64Add; I32WrapI64; Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V1; F32x4Add; V128Store $0
	I64Load dst+0(FP); Get R5; Get R4; I64Const $1; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R10
	Get R10; I64Const $0; I64Add; I32WrapI64; Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V2; F32x4Add; V128Store $0
	Get R10; I64Const $16; I64Add; I32WrapI64; Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V3; F32x4Add; V128Store $0
	I64Load dst+0(FP); Get R5; Get R4; I64Const $2; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R11
	Get R11; I64Const $0; I64Add; I32WrapI64; Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V4; F32x4Add; V128Store $0
	Get R11; I64Const $16; I64Add; I32WrapI64; Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V5; F32x4Add; V128Store $0
	I64Load dst+0(FP); Get R5; Get R4; I64Const $3; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R12
	Get R12; I64Const $0; I64Add; I32WrapI64; Get R12; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V6; F32x4Add; V128Store $0
	Get R12; I64Const $16; I64Add; I32WrapI64; Get R12; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V7; F32x4Add; V128Store $0
	Get R5; I64Const $32; I64Add; Set R5
	Get R5; I64Load size+32(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R4; I64Const $4; I64Add; Set R4
	Get R4; I64Load rows+24(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·outer2x4T(SB), NOSPLIT, $0-64
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load stride+40(FP); Set R2
	I64Load aStride+56(FP); Set R3
	I64Const $0; Set R4
	Get R4; I64Load rows+24(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Const $0; Set R5
	Get R5; I64Load size+32(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	V128Const $0, $0; Set V4
	V128Const $0, $0; Set V5
	V128Const $0, $0; Set V6
	V128Const $0, $0; Set V7
	Get R4; I64Const $4; I64Mul; Get R5; I64Load depth+48(FP); Get R2; I64Mul; Set R6; Set R7; Set R8
	Get R6; I64Const $8; Get R2; I64Mul; I64Sub; Get R5; I64Add; Set R9
	Get R7; Get R9; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R0; Get R8; I64Add; Get R1; Get R7; I64Add; Set R10; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R10; Get R2; I64Add; Set R10
	Get R11; Get R3; I64Add; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R10; Get R2; I64Add; Set R10
	Get R11; Get R3; I64Add; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R10; Get R2; I64Add; Set R10
	Get R11; Get R3; I64Add; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R10; Get R2; I64Add; Set R10
	Get R11; Get R3; I64Add; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R10; Get R2; I64Add; Set R10
	Get R11; Get R3; I64Add; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R10; Get R2; I64Add; Set R10
	Get R11; Get R3; I64Add; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R10; Get R2; I64Add; Set R10
	Get R11; Get R3; I64Add; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; I64Const $8; Get R3; I64Mul; I64Add; Get R7; I64Const $8; Get R2; I64Mul; I64Add; Set R7; Set R8
	Get R7; Get R9; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R7; Get R6; I64LtS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R0; Get R8; I64Add; Get R1; Get R7; I64Add; Set R9; Set R10
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R10; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V0; Get V8; Get V12; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V9; Get V12; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V10; Get V12; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V4; Get V8; Get V13; F32x4Mul; F32x4Add; Set V4
	Get V5; Get V9; Get V13; F32x4Mul; F32x4Add; Set V5
	Get V6; Get V10; Get V13; F32x4Mul; F32x4Add; Set V6
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R8; Get R3; I64Add; Get R7; Get R2; I64Add; Set R7; Set R8
	Get R7; Get R6; I64LtS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load dst+0(FP); Get R5; Get R4; I64Const $0; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V0; F32x4Add; V128Store $0
	Get R9; I64Const $16; I64Add; I32WrapI64; Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V1; F32x4Add; V128Store $0
	Get R9; I64Const $32; I64Add; I32WrapI64; Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V2; F32x4Add; V128Store $0
	Get R9; I64Const $48; I64Add; I32WrapI64; Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V3; F32x4Add; V128Store $0
	I64Load dst+0(FP); Get R5; Get R4; I64Const $1; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R10
	Get R10; I64Const $0; I64Add; I32WrapI64; Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V4; F32x4Add; V128Store $0
	Get R10; I64Const $16; I64Add; I32WrapI64; Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V5; F32x4Add; V128Store $0
	Get R10; I64Const $32; I64Add; I32WrapI64; Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V6; F32x4Add; V128Store $0
	Get R10; I64Const $48; I64Add; I32WrapI64; Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V7; F32x4Add; V128Store $0
	Get R5; I64Const $64; I64Add; Set R5
	Get R5; I64Load size+32(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R4; I64Const $2; I64Add; Set R4
	Get R4; I64Load rows+24(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·outer1x4T(SB), NOSPLIT, $0-64
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load stride+40(FP); Set R2
	I64Load aStride+56(FP); Set R3
	I64Const $0; Set R4
	Get R4; I64Load rows+24(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Const $0; Set R5
	Get R5; I64Load size+32(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	Get R4; I64Const $4; I64Mul; Get R5; I64Load depth+48(FP); Get R2; I64Mul; Set R6; Set R7; Set R8
	Get R6; I64Const $4; Get R2; I64Mul; I64Sub; Get R5; I64Add; Set R9
	Get R7; Get R9; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R0; Get R8; I64Add; Get R1; Get R7; I64Add; Set R10; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V8; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V5; Get V8; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V6; Get V8; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V7; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R10; Get R2; I64Add; Set R10
	Get R11; Get R3; I64Add; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V8; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V5; Get V8; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V6; Get V8; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V7; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R10; Get R2; I64Add; Set R10
	Get R11; Get R3; I64Add; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V8; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V5; Get V8; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V6; Get V8; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V7; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R10; Get R2; I64Add; Set R10
	Get R11; Get R3; I64Add; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V8; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V5; Get V8; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V6; Get V8; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V7; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $4; Get R3; I64Mul; I64Add; Get R7; I64Const $4; Get R2; I64Mul; I64Add; Set R7; Set R8
	Get R7; Get R9; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R7; Get R6; I64LtS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R0; Get R8; I64Add; Get R1; Get R7; I64Add; Set R9; Set R10
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V8; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V5; Get V8; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V6; Get V8; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V7; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; Get R3; I64Add; Get R7; Get R2; I64Add; Set R7; Set R8
	Get R7; Get R6; I64LtS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load dst+0(FP); Get R5; Get R4; I64Const $0; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V0; F32x4Add; V128Store $0
	Get R9; I64Const $16; I64Add; I32WrapI64; Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V1; F32x4Add; V128Store $0
	Get R9; I64Const $32; I64Add; I32WrapI64; Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V2; F32x4Add; V128Store $0
	Get R9; I64Const $48; I64Add; I32WrapI64; Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V3; F32x4Add; V128Store $0
	Get R5; I64Const $64; I64Add; Set R5
	Get R5; I64Load size+32(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R4; I64Const $1; I64Add; Set R4
	Get R4; I64Load rows+24(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·outer4x1T(SB), NOSPLIT, $0-64
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load stride+40(FP); Set R2
	I64Load aStride+56(FP); Set R3
	I64Const $0; Set R4
	Get R4; I64Load rows+24(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Const $0; Set R5
	Get R5; I64Load size+32(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	Get R4; I64Const $4; I64Mul; Get R5; I64Load depth+48(FP); Get R2; I64Mul; Set R6; Set R7; Set R8
	Get R6; I64Const $4; Get R2; I64Mul; I64Sub; Get R5; I64Add; Set R9
	Get R7; Get R9; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R0; Get R8; I64Add; Get R1; Get R7; I64Add; Set R10; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V5
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V6
	Get R11; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V7
	Get R11; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R10; Get R2; I64Add; Set R10
	Get R11; Get R3; I64Add; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V5
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V6
	Get R11; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V7
	Get R11; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R10; Get R2; I64Add; Set R10
	Get R11; Get R3; I64Add; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V5
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V6
	Get R11; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V7
	Get R11; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R10; Get R2; I64Add; Set R10
	Get R11; Get R3; I64Add; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V5
	Get R11; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V6
	Get R11; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V7
	Get R11; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; I64Const $4; Get R3; I64Mul; I64Add; Get R7; I64Const $4; Get R2; I64Mul; I64Add; Set R7; Set R8
	Get R7; Get R9; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R7; Get R6; I64LtS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R0; Get R8; I64Add; Get R1; Get R7; I64Add; Set R9; Set R10
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V5
	Get R10; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V6
	Get R10; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V7
	Get R10; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get V1; Get V4; Get V6; F32x4Mul; F32x4Add; Set V1
	Get V2; Get V4; Get V7; F32x4Mul; F32x4Add; Set V2
	Get V3; Get V4; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R8; Get R3; I64Add; Get R7; Get R2; I64Add; Set R7; Set R8
	Get R7; Get R6; I64LtS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load dst+0(FP); Get R5; Get R4; I64Const $0; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V0; F32x4Add; V128Store $0
	I64Load dst+0(FP); Get R5; Get R4; I64Const $1; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R10
	Get R10; I64Const $0; I64Add; I32WrapI64; Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V1; F32x4Add; V128Store $0
	I64Load dst+0(FP); Get R5; Get R4; I64Const $2; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R11
	Get R11; I64Const $0; I64Add; I32WrapI64; Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V2; F32x4Add; V128Store $0
	I64Load dst+0(FP); Get R5; Get R4; I64Const $3; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R12
	Get R12; I64Const $0; I64Add; I32WrapI64; Get R12; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V3; F32x4Add; V128Store $0
	Get R5; I64Const $16; I64Add; Set R5
	Get R5; I64Load size+32(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R4; I64Const $4; I64Add; Set R4
	Get R4; I64Load rows+24(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·outer1x1T(SB), NOSPLIT, $0-64
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load stride+40(FP); Set R2
	I64Load aStride+56(FP); Set R3
	I64Const $0; Set R4
	Get R4; I64Load rows+24(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Const $0; Set R5
	Get R5; I64Load size+32(FP); I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	V128Const $0, $0; Set V0
	Get R4; I64Const $4; I64Mul; Get R5; I64Load depth+48(FP); Get R2; I64Mul; Set R6; Set R7; Set R8
	Get R6; I64Const $4; Get R2; I64Mul; I64Sub; Get R5; I64Add; Set R9
	Get R7; Get R9; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R0; Get R8; I64Add; Get R1; Get R7; I64Add; Set R10; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V2
	Get V0; Get V1; Get V2; F32x4Mul; F32x4Add; Set V0
	Get R10; Get R2; I64Add; Set R10
	Get R11; Get R3; I64Add; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V2
	Get V0; Get V1; Get V2; F32x4Mul; F32x4Add; Set V0
	Get R10; Get R2; I64Add; Set R10
	Get R11; Get R3; I64Add; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V2
	Get V0; Get V1; Get V2; F32x4Mul; F32x4Add; Set V0
	Get R10; Get R2; I64Add; Set R10
	Get R11; Get R3; I64Add; Set R11
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R11; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V2
	Get V0; Get V1; Get V2; F32x4Mul; F32x4Add; Set V0
	Get R8; I64Const $4; Get R3; I64Mul; I64Add; Get R7; I64Const $4; Get R2; I64Mul; I64Add; Set R7; Set R8
	Get R7; Get R9; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R7; Get R6; I64LtS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R0; Get R8; I64Add; Get R1; Get R7; I64Add; Set R9; Set R10
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R10; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V2
	Get V0; Get V1; Get V2; F32x4Mul; F32x4Add; Set V0
	Get R8; Get R3; I64Add; Get R7; Get R2; I64Add; Set R7; Set R8
	Get R7; Get R6; I64LtS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load dst+0(FP); Get R5; Get R4; I64Const $0; I64Add; Get R2; I64Mul; I64Add; I64Add; Set R9
	Get R9; I64Const $0; I64Add; I32WrapI64; Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V0; F32x4Add; V128Store $0
	Get R5; I64Const $16; I64Add; Set R5
	Get R5; I64Load size+32(FP); I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R4; I64Const $1; I64Add; Set R4
	Get R4; I64Load rows+24(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·blend2x4(SB), NOSPLIT, $0-64
	I64Load size+24(FP); Set R0
	I64Const $0; Set R1
	Get R1; I64Load depth+40(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Load dst+0(FP); I64Const $0; I64Load stride+32(FP); I64Mul; I64Add; Set R2
	I64Load a+8(FP); I64Const $0; I64Load down+48(FP); I64Mul; Get R1; I64Const $0; I64Add; I64Load along+56(FP); I64Mul; I64Add; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V0
	I64Load a+8(FP); I64Const $0; I64Load down+48(FP); I64Mul; Get R1; I64Const $1; I64Add; I64Load along+56(FP); I64Mul; I64Add; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V1
	I64Load a+8(FP); I64Const $0; I64Load down+48(FP); I64Mul; Get R1; I64Const $2; I64Add; I64Load along+56(FP); I64Mul; I64Add; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V2
	I64Load a+8(FP); I64Const $0; I64Load down+48(FP); I64Mul; Get R1; I64Const $3; I64Add; I64Load along+56(FP); I64Mul; I64Add; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V3
	I64Load dst+0(FP); I64Const $1; I64Load stride+32(FP); I64Mul; I64Add; Set R3
	I64Load a+8(FP); I64Const $1; I64Load down+48(FP); I64Mul; Get R1; I64Const $0; I64Add; I64Load along+56(FP); I64Mul; I64Add; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V4
	I64Load a+8(FP); I64Const $1; I64Load down+48(FP); I64Mul; Get R1; I64Const $1; I64Add; I64Load along+56(FP); I64Mul; I64Add; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V5
	I64Load a+8(FP); I64Const $1; I64Load down+48(FP); I64Mul; Get R1; I64Const $2; I64Add; I64Load along+56(FP); I64Mul; I64Add; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V6
	I64Load a+8(FP); I64Const $1; I64Load down+48(FP); I64Mul; Get R1; I64Const $3; I64Add; I64Load along+56(FP); I64Mul; I64Add; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V7
	I64Load b+16(FP); Get R1; I64Const $0; I64Add; I64Load stride+32(FP); I64Mul; I64Add; Set R4
	I64Load b+16(FP); Get R1; I64Const $1; I64Add; I64Load stride+32(FP); I64Mul; I64Add; Set R5
	I64Load b+16(FP); Get R1; I64Const $2; I64Add; I64Load stride+32(FP); I64Mul; I64Add; Set R6
	I64Load b+16(FP); Get R1; I64Const $3; I64Add; I64Load stride+32(FP); I64Mul; I64Add; Set R7
	I64Const $0; Set R8
	Get R8; Get R0; I64Const $256; I64Sub; I64LeS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	Get R4; Get R8; I64Add; Set R9
	Get R5; Get R8; I64Add; Set R10
	Get R6; Get R8; I64Add; Set R11
	Get R7; Get R8; I64Add; Set R12
	Get R2; Get R8; I64Add; Set R13
	Get R3; Get R8; I64Add; Set R14
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R12; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R13; I64Const $0; I64Add; I32WrapI64; Get R13; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V0; Get V8; F32x4Mul; Get V1; Get V9; F32x4Mul; F32x4Add; Get V2; Get V10; F32x4Mul; Get V3; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R14; I64Const $0; I64Add; I32WrapI64; Get R14; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V4; Get V8; F32x4Mul; Get V5; Get V9; F32x4Mul; F32x4Add; Get V6; Get V10; F32x4Mul; Get V7; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R12; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R13; I64Const $16; I64Add; I32WrapI64; Get R13; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V0; Get V8; F32x4Mul; Get V1; Get V9; F32x4Mul; F32x4Add; Get V2; Get V10; F32x4Mul; Get V3; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R14; I64Const $16; I64Add; I32WrapI64; Get R14; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V4; Get V8; F32x4Mul; Get V5; Get V9; F32x4Mul; F32x4Add; Get V6; Get V10; F32x4Mul; Get V7; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R12; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R13; I64Const $32; I64Add; I32WrapI64; Get R13; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V0; Get V8; F32x4Mul; Get V1; Get V9; F32x4Mul; F32x4Add; Get V2; Get V10; F32x4Mul; Get V3; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R14; I64Const $32; I64Add; I32WrapI64; Get R14; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V4; Get V8; F32x4Mul; Get V5; Get V9; F32x4Mul; F32x4Add; Get V6; Get V10; F32x4Mul; Get V7; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R12; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R13; I64Const $48; I64Add; I32WrapI64; Get R13; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V0; Get V8; F32x4Mul; Get V1; Get V9; F32x4Mul; F32x4Add; Get V2; Get V10; F32x4Mul; Get V3; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R14; I64Const $48; I64Add; I32WrapI64; Get R14; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V4; Get V8; F32x4Mul; Get V5; Get V9; F32x4Mul; F32x4Add; Get V6; Get V10; F32x4Mul; Get V7; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R9; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R12; I64Const $64; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R13; I64Const $64; I64Add; I32WrapI64; Get R13; I64Const $64; I64Add; I32WrapI64; V128Load $0; Get V0; Get V8; F32x4Mul; Get V1; Get V9; F32x4Mul; F32x4Add; Get V2; Get V10; F32x4Mul; Get V3; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R14; I64Const $64; I64Add; I32WrapI64; Get R14; I64Const $64; I64Add; I32WrapI64; V128Load $0; Get V4; Get V8; F32x4Mul; Get V5; Get V9; F32x4Mul; F32x4Add; Get V6; Get V10; F32x4Mul; Get V7; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R9; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R12; I64Const $80; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R13; I64Const $80; I64Add; I32WrapI64; Get R13; I64Const $80; I64Add; I32WrapI64; V128Load $0; Get V0; Get V8; F32x4Mul; Get V1; Get V9; F32x4Mul; F32x4Add; Get V2; Get V10; F32x4Mul; Get V3; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R14; I64Const $80; I64Add; I32WrapI64; Get R14; I64Const $80; I64Add; I32WrapI64; V128Load $0; Get V4; Get V8; F32x4Mul; Get V5; Get V9; F32x4Mul; F32x4Add; Get V6; Get V10; F32x4Mul; Get V7; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R9; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R12; I64Const $96; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R13; I64Const $96; I64Add; I32WrapI64; Get R13; I64Const $96; I64Add; I32WrapI64; V128Load $0; Get V0; Get V8; F32x4Mul; Get V1; Get V9; F32x4Mul; F32x4Add; Get V2; Get V10; F32x4Mul; Get V3; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R14; I64Const $96; I64Add; I32WrapI64; Get R14; I64Const $96; I64Add; I32WrapI64; V128Load $0; Get V4; Get V8; F32x4Mul; Get V5; Get V9; F32x4Mul; F32x4Add; Get V6; Get V10; F32x4Mul; Get V7; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R9; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R12; I64Const $112; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R13; I64Const $112; I64Add; I32WrapI64; Get R13; I64Const $112; I64Add; I32WrapI64; V128Load $0; Get V0; Get V8; F32x4Mul; Get V1; Get V9; F32x4Mul; F32x4Add; Get V2; Get V10; F32x4Mul; Get V3; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R14; I64Const $112; I64Add; I32WrapI64; Get R14; I64Const $112; I64Add; I32WrapI64; V128Load $0; Get V4; Get V8; F32x4Mul; Get V5; Get V9; F32x4Mul; F32x4Add; Get V6; Get V10; F32x4Mul; Get V7; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R9; I64Const $128; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $128; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $128; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R12; I64Const $128; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R13; I64Const $128; I64Add; I32WrapI64; Get R13; I64Const $128; I64Add; I32WrapI64; V128Load $0; Get V0; Get V8; F32x4Mul; Get V1; Get V9; F32x4Mul; F32x4Add; Get V2; Get V10; F32x4Mul; Get V3; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R14; I64Const $128; I64Add; I32WrapI64; Get R14; I64Const $128; I64Add; I32WrapI64; V128Load $0; Get V4; Get V8; F32x4Mul; Get V5; Get V9; F32x4Mul; F32x4Add; Get V6; Get V10; F32x4Mul; Get V7; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R9; I64Const $144; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $144; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $144; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R12; I64Const $144; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R13; I64Const $144; I64Add; I32WrapI64; Get R13; I64Const $144; I64Add; I32WrapI64; V128Load $0; Get V0; Get V8; F32x4Mul; Get V1; Get V9; F32x4Mul; F32x4Add; Get V2; Get V10; F32x4Mul; Get V3; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R14; I64Const $144; I64Add; I32WrapI64; Get R14; I64Const $144; I64Add; I32WrapI64; V128Load $0; Get V4; Get V8; F32x4Mul; Get V5; Get V9; F32x4Mul; F32x4Add; Get V6; Get V10; F32x4Mul; Get V7; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R9; I64Const $160; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $160; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $160; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R12; I64Const $160; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R13; I64Const $160; I64Add; I32WrapI64; Get R13; I64Const $160; I64Add; I32WrapI64; V128Load $0; Get V0; Get V8; F32x4Mul; Get V1; Get V9; F32x4Mul; F32x4Add; Get V2; Get V10; F32x4Mul; Get V3; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R14; I64Const $160; I64Add; I32WrapI64; Get R14; I64Const $160; I64Add; I32WrapI64; V128Load $0; Get V4; Get V8; F32x4Mul; Get V5; Get V9; F32x4Mul; F32x4Add; Get V6; Get V10; F32x4Mul; Get V7; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R9; I64Const $176; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $176; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $176; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R12; I64Const $176; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R13; I64Const $176; I64Add; I32WrapI64; Get R13; I64Const $176; I64Add; I32WrapI64; V128Load $0; Get V0; Get V8; F32x4Mul; Get V1; Get V9; F32x4Mul; F32x4Add; Get V2; Get V10; F32x4Mul; Get V3; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R14; I64Const $176; I64Add; I32WrapI64; Get R14; I64Const $176; I64Add; I32WrapI64; V128Load $0; Get V4; Get V8; F32x4Mul; Get V5; Get V9; F32x4Mul; F32x4Add; Get V6; Get V10; F32x4Mul; Get V7; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R9; I64Const $192; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $192; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $192; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R12; I64Const $192; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R13; I64Const $192; I64Add; I32WrapI64; Get R13; I64Const $192; I64Add; I32WrapI64; V128Load $0; Get V0; Get V8; F32x4Mul; Get V1; Get V9; F32x4Mul; F32x4Add; Get V2; Get V10; F32x4Mul; Get V3; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R14; I64Const $192; I64Add; I32WrapI64; Get R14; I64Const $192; I64Add; I32WrapI64; V128Load $0; Get V4; Get V8; F32x4Mul; Get V5; Get V9; F32x4Mul; F32x4Add; Get V6; Get V10; F32x4Mul; Get V7; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R9; I64Const $208; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $208; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $208; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R12; I64Const $208; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R13; I64Const $208; I64Add; I32WrapI64; Get R13; I64Const $208; I64Add; I32WrapI64; V128Load $0; Get V0; Get V8; F32x4Mul; Get V1; Get V9; F32x4Mul; F32x4Add; Get V2; Get V10; F32x4Mul; Get V3; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R14; I64Const $208; I64Add; I32WrapI64; Get R14; I64Const $208; I64Add; I32WrapI64; V128Load $0; Get V4; Get V8; F32x4Mul; Get V5; Get V9; F32x4Mul; F32x4Add; Get V6; Get V10; F32x4Mul; Get V7; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R9; I64Const $224; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $224; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $224; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R12; I64Const $224; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R13; I64Const $224; I64Add; I32WrapI64; Get R13; I64Const $224; I64Add; I32WrapI64; V128Load $0; Get V0; Get V8; F32x4Mul; Get V1; Get V9; F32x4Mul; F32x4Add; Get V2; Get V10; F32x4Mul; Get V3; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R14; I64Const $224; I64Add; I32WrapI64; Get R14; I64Const $224; I64Add; I32WrapI64; V128Load $0; Get V4; Get V8; F32x4Mul; Get V5; Get V9; F32x4Mul; F32x4Add; Get V6; Get V10; F32x4Mul; Get V7; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R9; I64Const $240; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $240; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $240; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R12; I64Const $240; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R13; I64Const $240; I64Add; I32WrapI64; Get R13; I64Const $240; I64Add; I32WrapI64; V128Load $0; Get V0; Get V8; F32x4Mul; Get V1; Get V9; F32x4Mul; F32x4Add; Get V2; Get V10; F32x4Mul; Get V3; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R14; I64Const $240; I64Add; I32WrapI64; Get R14; I64Const $240; I64Add; I32WrapI64; V128Load $0; Get V4; Get V8; F32x4Mul; Get V5; Get V9; F32x4Mul; F32x4Add; Get V6; Get V10; F32x4Mul; Get V7; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R8; I64Const $256; I64Add; Set R8
	Get R8; Get R0; I64Const $256; I64Sub; I64LeS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R8; Get R0; I64Const $64; I64Sub; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R4; Get R8; I64Add; Set R9
	Get R5; Get R8; I64Add; Set R10
	Get R6; Get R8; I64Add; Set R11
	Get R7; Get R8; I64Add; Set R12
	Get R2; Get R8; I64Add; Set R13
	Get R3; Get R8; I64Add; Set R14
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R12; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R13; I64Const $0; I64Add; I32WrapI64; Get R13; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V0; Get V8; F32x4Mul; Get V1; Get V9; F32x4Mul; F32x4Add; Get V2; Get V10; F32x4Mul; Get V3; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R14; I64Const $0; I64Add; I32WrapI64; Get R14; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V4; Get V8; F32x4Mul; Get V5; Get V9; F32x4Mul; F32x4Add; Get V6; Get V10; F32x4Mul; Get V7; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R12; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R13; I64Const $16; I64Add; I32WrapI64; Get R13; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V0; Get V8; F32x4Mul; Get V1; Get V9; F32x4Mul; F32x4Add; Get V2; Get V10; F32x4Mul; Get V3; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R14; I64Const $16; I64Add; I32WrapI64; Get R14; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V4; Get V8; F32x4Mul; Get V5; Get V9; F32x4Mul; F32x4Add; Get V6; Get V10; F32x4Mul; Get V7; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R12; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R13; I64Const $32; I64Add; I32WrapI64; Get R13; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V0; Get V8; F32x4Mul; Get V1; Get V9; F32x4Mul; F32x4Add; Get V2; Get V10; F32x4Mul; Get V3; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R14; I64Const $32; I64Add; I32WrapI64; Get R14; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V4; Get V8; F32x4Mul; Get V5; Get V9; F32x4Mul; F32x4Add; Get V6; Get V10; F32x4Mul; Get V7; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R12; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R13; I64Const $48; I64Add; I32WrapI64; Get R13; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V0; Get V8; F32x4Mul; Get V1; Get V9; F32x4Mul; F32x4Add; Get V2; Get V10; F32x4Mul; Get V3; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R14; I64Const $48; I64Add; I32WrapI64; Get R14; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V4; Get V8; F32x4Mul; Get V5; Get V9; F32x4Mul; F32x4Add; Get V6; Get V10; F32x4Mul; Get V7; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R8; I64Const $64; I64Add; Set R8
	Get R8; Get R0; I64Const $64; I64Sub; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R8; Get R0; I64Const $16; I64Sub; I64LeS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R4; Get R8; I64Add; Set R9
	Get R5; Get R8; I64Add; Set R10
	Get R6; Get R8; I64Add; Set R11
	Get R7; Get R8; I64Add; Set R12
	Get R2; Get R8; I64Add; Set R13
	Get R3; Get R8; I64Add; Set R14
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R12; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R13; I64Const $0; I64Add; I32WrapI64; Get R13; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V0; Get V8; F32x4Mul; Get V1; Get V9; F32x4Mul; F32x4Add; Get V2; Get V10; F32x4Mul; Get V3; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R14; I64Const $0; I64Add; I32WrapI64; Get R14; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V4; Get V8; F32x4Mul; Get V5; Get V9; F32x4Mul; F32x4Add; Get V6; Get V10; F32x4Mul; Get V7; Get V11; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R8; I64Const $16; I64Add; Set R8
	Get R8; Get R0; I64Const $16; I64Sub; I64LeS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	Get R1; I64Const $4; I64Add; Set R1
	Get R1; I64Load depth+40(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·blend1x4(SB), NOSPLIT, $0-64
	I64Load size+24(FP); Set R0
	I64Const $0; Set R1
	Get R1; I64Load depth+40(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Load dst+0(FP); I64Const $0; I64Load stride+32(FP); I64Mul; I64Add; Set R2
	I64Load a+8(FP); I64Const $0; I64Load down+48(FP); I64Mul; Get R1; I64Const $0; I64Add; I64Load along+56(FP); I64Mul; I64Add; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V0
	I64Load a+8(FP); I64Const $0; I64Load down+48(FP); I64Mul; Get R1; I64Const $1; I64Add; I64Load along+56(FP); I64Mul; I64Add; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V1
	I64Load a+8(FP); I64Const $0; I64Load down+48(FP); I64Mul; Get R1; I64Const $2; I64Add; I64Load along+56(FP); I64Mul; I64Add; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V2
	I64Load a+8(FP); I64Const $0; I64Load down+48(FP); I64Mul; Get R1; I64Const $3; I64Add; I64Load along+56(FP); I64Mul; I64Add; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V3
	I64Load b+16(FP); Get R1; I64Const $0; I64Add; I64Load stride+32(FP); I64Mul; I64Add; Set R3
	I64Load b+16(FP); Get R1; I64Const $1; I64Add; I64Load stride+32(FP); I64Mul; I64Add; Set R4
	I64Load b+16(FP); Get R1; I64Const $2; I64Add; I64Load stride+32(FP); I64Mul; I64Add; Set R5
	I64Load b+16(FP); Get R1; I64Const $3; I64Add; I64Load stride+32(FP); I64Mul; I64Add; Set R6
	I64Const $0; Set R7
	Get R7; Get R0; I64Const $64; I64Sub; I64LeS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	Get R3; Get R7; I64Add; Set R8
	Get R4; Get R7; I64Add; Set R9
	Get R5; Get R7; I64Add; Set R10
	Get R6; Get R7; I64Add; Set R11
	Get R2; Get R7; I64Add; Set R12
	Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $0; I64Add; I32WrapI64; Get R12; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V0; Get V4; F32x4Mul; Get V1; Get V5; F32x4Mul; F32x4Add; Get V2; Get V6; F32x4Mul; Get V3; Get V7; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R8; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $16; I64Add; I32WrapI64; Get R12; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V0; Get V4; F32x4Mul; Get V1; Get V5; F32x4Mul; F32x4Add; Get V2; Get V6; F32x4Mul; Get V3; Get V7; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R8; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $32; I64Add; I32WrapI64; Get R12; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V0; Get V4; F32x4Mul; Get V1; Get V5; F32x4Mul; F32x4Add; Get V2; Get V6; F32x4Mul; Get V3; Get V7; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R8; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $48; I64Add; I32WrapI64; Get R12; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V0; Get V4; F32x4Mul; Get V1; Get V5; F32x4Mul; F32x4Add; Get V2; Get V6; F32x4Mul; Get V3; Get V7; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R7; I64Const $64; I64Add; Set R7
	Get R7; Get R0; I64Const $64; I64Sub; I64LeS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R7; Get R0; I64Const $16; I64Sub; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R3; Get R7; I64Add; Set R8
	Get R4; Get R7; I64Add; Set R9
	Get R5; Get R7; I64Add; Set R10
	Get R6; Get R7; I64Add; Set R11
	Get R2; Get R7; I64Add; Set R12
	Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R9; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R10; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R11; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R12; I64Const $0; I64Add; I32WrapI64; Get R12; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V0; Get V4; F32x4Mul; Get V1; Get V5; F32x4Mul; F32x4Add; Get V2; Get V6; F32x4Mul; Get V3; Get V7; F32x4Mul; F32x4Add; F32x4Add; F32x4Add; V128Store $0
	Get R7; I64Const $16; I64Add; Set R7
	Get R7; Get R0; I64Const $16; I64Sub; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R1; I64Const $4; I64Add; Set R1
	Get R1; I64Load depth+40(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·blend2x1(SB), NOSPLIT, $0-64
	I64Load size+24(FP); Set R0
	I64Const $0; Set R1
	Get R1; I64Load depth+40(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Load dst+0(FP); I64Const $0; I64Load stride+32(FP); I64Mul; I64Add; Set R2
	I64Load a+8(FP); I64Const $0; I64Load down+48(FP); I64Mul; Get R1; I64Const $0; I64Add; I64Load along+56(FP); I64Mul; I64Add; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V0
	I64Load dst+0(FP); I64Const $1; I64Load stride+32(FP); I64Mul; I64Add; Set R3
	I64Load a+8(FP); I64Const $1; I64Load down+48(FP); I64Mul; Get R1; I64Const $0; I64Add; I64Load along+56(FP); I64Mul; I64Add; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V1
	I64Load b+16(FP); Get R1; I64Const $0; I64Add; I64Load stride+32(FP); I64Mul; I64Add; Set R4
	I64Const $0; Set R5
	Get R5; Get R0; I64Const $64; I64Sub; I64LeS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	Get R4; Get R5; I64Add; Set R6
	Get R2; Get R5; I64Add; Set R7
	Get R3; Get R5; I64Add; Set R8
	Get R6; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V2
	Get R7; I64Const $0; I64Add; I32WrapI64; Get R7; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V0; Get V2; F32x4Mul; F32x4Add; V128Store $0
	Get R8; I64Const $0; I64Add; I32WrapI64; Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V1; Get V2; F32x4Mul; F32x4Add; V128Store $0
	Get R6; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V2
	Get R7; I64Const $16; I64Add; I32WrapI64; Get R7; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V0; Get V2; F32x4Mul; F32x4Add; V128Store $0
	Get R8; I64Const $16; I64Add; I32WrapI64; Get R8; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V1; Get V2; F32x4Mul; F32x4Add; V128Store $0
	Get R6; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V2
	Get R7; I64Const $32; I64Add; I32WrapI64; Get R7; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V0; Get V2; F32x4Mul; F32x4Add; V128Store $0
	Get R8; I64Const $32; I64Add; I32WrapI64; Get R8; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V1; Get V2; F32x4Mul; F32x4Add; V128Store $0
	Get R6; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V2
	Get R7; I64Const $48; I64Add; I32WrapI64; Get R7; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V0; Get V2; F32x4Mul; F32x4Add; V128Store $0
	Get R8; I64Const $48; I64Add; I32WrapI64; Get R8; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V1; Get V2; F32x4Mul; F32x4Add; V128Store $0
	Get R5; I64Const $64; I64Add; Set R5
	Get R5; Get R0; I64Const $64; I64Sub; I64LeS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R5; Get R0; I64Const $16; I64Sub; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R4; Get R5; I64Add; Set R6
	Get R2; Get R5; I64Add; Set R7
	Get R3; Get R5; I64Add; Set R8
	Get R6; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V2
	Get R7; I64Const $0; I64Add; I32WrapI64; Get R7; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V0; Get V2; F32x4Mul; F32x4Add; V128Store $0
	Get R8; I64Const $0; I64Add; I32WrapI64; Get R8; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V1; Get V2; F32x4Mul; F32x4Add; V128Store $0
	Get R5; I64Const $16; I64Add; Set R5
	Get R5; Get R0; I64Const $16; I64Sub; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R1; I64Const $1; I64Add; Set R1
	Get R1; I64Load depth+40(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·blend1x1(SB), NOSPLIT, $0-64
	I64Load size+24(FP); Set R0
	I64Const $0; Set R1
	Get R1; I64Load depth+40(FP); I64LtS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	I64Load dst+0(FP); I64Const $0; I64Load stride+32(FP); I64Mul; I64Add; Set R2
	I64Load a+8(FP); I64Const $0; I64Load down+48(FP); I64Mul; Get R1; I64Const $0; I64Add; I64Load along+56(FP); I64Mul; I64Add; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V0
	I64Load b+16(FP); Get R1; I64Const $0; I64Add; I64Load stride+32(FP); I64Mul; I64Add; Set R3
	I64Const $0; Set R4
	Get R4; Get R0; I64Const $64; I64Sub; I64LeS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	Get R3; Get R4; I64Add; Set R5
	Get R2; Get R4; I64Add; Set R6
	Get R5; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R6; I64Const $0; I64Add; I32WrapI64; Get R6; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V0; Get V1; F32x4Mul; F32x4Add; V128Store $0
	Get R5; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R6; I64Const $16; I64Add; I32WrapI64; Get R6; I64Const $16; I64Add; I32WrapI64; V128Load $0; Get V0; Get V1; F32x4Mul; F32x4Add; V128Store $0
	Get R5; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R6; I64Const $32; I64Add; I32WrapI64; Get R6; I64Const $32; I64Add; I32WrapI64; V128Load $0; Get V0; Get V1; F32x4Mul; F32x4Add; V128Store $0
	Get R5; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R6; I64Const $48; I64Add; I32WrapI64; Get R6; I64Const $48; I64Add; I32WrapI64; V128Load $0; Get V0; Get V1; F32x4Mul; F32x4Add; V128Store $0
	Get R4; I64Const $64; I64Add; Set R4
	Get R4; Get R0; I64Const $64; I64Sub; I64LeS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	Get R4; Get R0; I64Const $16; I64Sub; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	Get R3; Get R4; I64Add; Set R5
	Get R2; Get R4; I64Add; Set R6
	Get R5; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V1
	Get R6; I64Const $0; I64Add; I32WrapI64; Get R6; I64Const $0; I64Add; I32WrapI64; V128Load $0; Get V0; Get V1; F32x4Mul; F32x4Add; V128Store $0
	Get R4; I64Const $16; I64Add; Set R4
	Get R4; Get R0; I64Const $16; I64Sub; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	Get R1; I64Const $1; I64Add; Set R1
	Get R1; I64Load depth+40(FP); I64LtS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	RET

TEXT ·tinyDots(SB), NOSPLIT, $0-40
	I64Load a+8(FP); Set R0
	I64Load b+16(FP); Set R1
	I64Load size+32(FP); Set R2
	I64Const $0; I64Const $0; Set R3; Set R4
	Get R4; I64Load end+24(FP); I64Const $32; I64Sub; I64LeS; Not; If; JMP label2; End
	RESUMEPOINT
label1:
	Nop
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	V128Const $0, $0; Set V4
	V128Const $0, $0; Set V5
	V128Const $0, $0; Set V6
	V128Const $0, $0; Set V7
	I64Const $0; Set R5
	Get R5; Get R2; I64LtS; Not; If; JMP label4; End
	RESUMEPOINT
label3:
	Nop
	Get R1; I64Const $4; Get R5; I64Mul; I64Add; Set R6
	Get R0; Get R3; Get R5; I64Add; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R7
	Get R0; Get R3; Get R5; I64Add; I64Const $1; Get R2; I64Mul; I64Add; I64Add; Set R8
	Get R6; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V8
	Get R7; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V9
	Get R8; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get V0; Get V8; Get V9; F32x4Mul; F32x4Add; Set V0
	Get V4; Get V8; Get V10; F32x4Mul; F32x4Add; Set V4
	Get R6; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V9
	Get R7; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V10
	Get R8; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V11
	Get V1; Get V9; Get V10; F32x4Mul; F32x4Add; Set V1
	Get V5; Get V9; Get V11; F32x4Mul; F32x4Add; Set V5
	Get R6; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V10
	Get R7; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V11
	Get R8; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get V2; Get V10; Get V11; F32x4Mul; F32x4Add; Set V2
	Get V6; Get V10; Get V12; F32x4Mul; F32x4Add; Set V6
	Get R6; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V11
	Get R7; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V12
	Get R8; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V13
	Get V3; Get V11; Get V12; F32x4Mul; F32x4Add; Set V3
	Get V7; Get V11; Get V13; F32x4Mul; F32x4Add; Set V7
	Get R5; I64Const $16; I64Add; Set R5
	Get R5; Get R2; I64LtS; If; JMP label3; End
	RESUMEPOINT
label4:
	Nop
	I64Load dst+0(FP); Get R4; I64Const $0; I64Add; I64Add; I32WrapI64; Get V0; Get V1; F32x4Add; Get V2; Get V3; F32x4Add; F32x4Add; V128Store $0
	I64Load dst+0(FP); Get R4; I64Const $16; I64Add; I64Add; I32WrapI64; Get V4; Get V5; F32x4Add; Get V6; Get V7; F32x4Add; F32x4Add; V128Store $0
	Get R4; I64Const $32; I64Add; Get R3; I64Const $2; Get R2; I64Mul; I64Add; Set R3; Set R4
	Get R4; I64Load end+24(FP); I64Const $32; I64Sub; I64LeS; If; JMP label1; End
	RESUMEPOINT
label2:
	Nop
	Get R4; I64Load end+24(FP); I64Const $16; I64Sub; I64LeS; Not; If; JMP label6; End
	RESUMEPOINT
label5:
	Nop
	V128Const $0, $0; Set V0
	V128Const $0, $0; Set V1
	V128Const $0, $0; Set V2
	V128Const $0, $0; Set V3
	I64Const $0; Set R5
	Get R5; Get R2; I64LtS; Not; If; JMP label8; End
	RESUMEPOINT
label7:
	Nop
	Get R1; I64Const $4; Get R5; I64Mul; I64Add; Set R6
	Get R0; Get R3; Get R5; I64Add; I64Const $0; Get R2; I64Mul; I64Add; I64Add; Set R7
	Get R6; I64Const $0; I64Add; I32WrapI64; V128Load $0; Set V4
	Get R7; I64Const $0; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V5
	Get V0; Get V4; Get V5; F32x4Mul; F32x4Add; Set V0
	Get R6; I64Const $16; I64Add; I32WrapI64; V128Load $0; Set V5
	Get R7; I64Const $4; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V6
	Get V1; Get V5; Get V6; F32x4Mul; F32x4Add; Set V1
	Get R6; I64Const $32; I64Add; I32WrapI64; V128Load $0; Set V6
	Get R7; I64Const $8; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V7
	Get V2; Get V6; Get V7; F32x4Mul; F32x4Add; Set V2
	Get R6; I64Const $48; I64Add; I32WrapI64; V128Load $0; Set V7
	Get R7; I64Const $12; I64Add; I32WrapI64; F32Load $0; F32x4Splat; Set V8
	Get V3; Get V7; Get V8; F32x4Mul; F32x4Add; Set V3
	Get R5; I64Const $16; I64Add; Set R5
	Get R5; Get R2; I64LtS; If; JMP label7; End
	RESUMEPOINT
label8:
	Nop
	I64Load dst+0(FP); Get R4; I64Const $0; I64Add; I64Add; I32WrapI64; Get V0; Get V1; F32x4Add; Get V2; Get V3; F32x4Add; F32x4Add; V128Store $0
	Get R4; I64Const $16; I64Add; Get R3; I64Const $1; Get R2; I64Mul; I64Add; Set R3; Set R4
	Get R4; I64Load end+24(FP); I64Const $16; I64Sub; I64LeS; If; JMP label5; End
	RESUMEPOINT
label6:
	Nop
	RET

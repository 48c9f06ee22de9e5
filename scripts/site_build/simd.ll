; Two operations that LLVM does one bit at a time for WebAssembly, and the first not always rightly.

; A bit for each of 64 flags.
define i64 @bits_of(<64 x i1> %flags) alwaysinline {
  %bytes = sext <64 x i1> %flags to <64 x i8>
  %part0 = shufflevector <64 x i8> %bytes, <64 x i8> poison, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %mask0 = call i32 @llvm.wasm.bitmask.v16i8(<16 x i8> %part0)
  %part1 = shufflevector <64 x i8> %bytes, <64 x i8> poison, <16 x i32> <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %mask1 = call i32 @llvm.wasm.bitmask.v16i8(<16 x i8> %part1)
  %part2 = shufflevector <64 x i8> %bytes, <64 x i8> poison, <16 x i32> <i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47>
  %mask2 = call i32 @llvm.wasm.bitmask.v16i8(<16 x i8> %part2)
  %part3 = shufflevector <64 x i8> %bytes, <64 x i8> poison, <16 x i32> <i32 48, i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63>
  %mask3 = call i32 @llvm.wasm.bitmask.v16i8(<16 x i8> %part3)
  %high1 = shl i32 %mask1, 16
  %high3 = shl i32 %mask3, 16
  %first = or i32 %mask0, %high1
  %second = or i32 %mask2, %high3
  %low = zext i32 %first to i64
  %wide = zext i32 %second to i64
  %high = shl i64 %wide, 32
  %bits = or i64 %low, %high
  ret i64 %bits
}

; The bits in the opposite order: the bytes are reversed, and each half of a byte is looked up in a table.
define i64 @reversed(i64 %bits) alwaysinline {
  %words = insertelement <2 x i64> zeroinitializer, i64 %bits, i32 0
  %forward = bitcast <2 x i64> %words to <16 x i8>
  %bytes = call <16 x i8> @llvm.wasm.swizzle(<16 x i8> %forward, <16 x i8> <i8 7, i8 6, i8 5, i8 4, i8 3, i8 2, i8 1, i8 0, i8 8, i8 9, i8 10, i8 11, i8 12, i8 13, i8 14, i8 15>)
  %low = and <16 x i8> %bytes, splat (i8 15)
  %high = lshr <16 x i8> %bytes, splat (i8 4)
  %new_high = call <16 x i8> @llvm.wasm.swizzle(<16 x i8> <i8 0, i8 -128, i8 64, i8 -64, i8 32, i8 -96, i8 96, i8 -32, i8 16, i8 -112, i8 80, i8 -48, i8 48, i8 -80, i8 112, i8 -16>, <16 x i8> %low)
  %new_low = call <16 x i8> @llvm.wasm.swizzle(<16 x i8> <i8 0, i8 8, i8 4, i8 12, i8 2, i8 10, i8 6, i8 14, i8 1, i8 9, i8 5, i8 13, i8 3, i8 11, i8 7, i8 15>, <16 x i8> %high)
  %joined = or <16 x i8> %new_high, %new_low
  %result = bitcast <16 x i8> %joined to <2 x i64>
  %reversed = extractelement <2 x i64> %result, i32 0
  ret i64 %reversed
}

@ quadrille_mix(left_side, inputs, start): mixes one frame, eight samples at a time.
@
@ `inputs` is the centred channels, an end, the panned channels and another end,
@ each three words: samples, left volume, right volume. An end has no samples,
@ and the first one holds what the right side's sums start above the left's.
@
@ A word of four samples is split into its even and its odd bytes. Each pair is
@ scaled by one multiplication, into the two halves of a sum, whose high bytes
@ are the result. It is assembly because it needs every register, and because a
@ multiplication is quick only with the volume as its second factor.

.pushsection .iwram.quadrille_mix, "ax", %progbits
.arm
.align 2
.global quadrille_mix
.type quadrille_mix, %function

@ r0 samples, then even bytes    r1 input        r2 volume    lr 0x00ff00ff
@ r3, r12 eight samples          r4-r7 left sums              r8-r11 right sums

.macro mix_read
    ldmia r0!, {{r3, r12}}
    str r0, [r1], #12
.endm

.macro mix_split word
    and r0, lr, \word
    and \word, lr, \word, lsr #8
.endm

.macro mix_add word, even, odd
    mla \even, r0, r2, \even
    mla \odd, \word, r2, \odd
.endm

.macro mix_peek
    ldmia r1, {{r0, r2}}
    cmp r0, #0
.endm

.macro mix_join even, odd
    and \even, lr, \even, lsr #8
    bic \odd, \odd, lr
    orr \even, \even, \odd
.endm

quadrille_mix:
    push {{r4-r11, lr}}
    add r3, r0, #{frame}
    push {{r0-r3}}                @ where to write, inputs, start, where to stop
    mov lr, #0xff
    orr lr, lr, lr, lsl #16

.Lmix_eight:
    ldmib sp, {{r1, r4}}
    mov r5, r4
    mov r6, r4
    mov r7, r4
    mix_peek
    beq .Lmix_fork
.Lmix_centred:
    mix_read
    mix_split r3
    mix_add r3, r4, r5
    mix_split r12
    mix_add r12, r6, r7
    mix_peek
    bne .Lmix_centred

.Lmix_fork:                       @ so far both sides are the same
    add r8, r4, r2
    add r9, r5, r2
    add r10, r6, r2
    add r11, r7, r2
    add r1, r1, #12
    mix_peek
    beq .Lmix_write
.Lmix_panned:
    mix_read
    mix_split r3
    mix_add r3, r4, r5
    ldr r2, [r1, #-4]             @ the right volume
    mix_add r3, r8, r9
    mix_split r12
    mix_add r12, r10, r11
    ldr r2, [r1, #-8]             @ the left again
    mix_add r12, r6, r7
    mix_peek
    bne .Lmix_panned

.Lmix_write:
    mix_join r4, r5
    mix_join r6, r7
    mix_join r8, r9
    mix_join r10, r11
    ldr r0, [sp]
    add r2, r0, #{ring}
    stmia r2, {{r8, r10}}
    stmia r0!, {{r4, r6}}
    str r0, [sp]
    ldr r3, [sp, #12]
    cmp r0, r3
    bne .Lmix_eight

    add sp, sp, #16
    pop {{r4-r11, lr}}
    bx lr

.size quadrille_mix, . - quadrille_mix
.thumb
.popsection

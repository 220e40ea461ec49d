/* Puts the header and first instructions in src/boot.rs ahead of agb's. */
OVERWRITE_SECTIONS {
    .entrypoint : {
        KEEP(*(.boot))
        *(.entrypoint.regular .entrypoint.common)
        . = ALIGN(4);
    } > rom
}

/* Puts the app's image last, where tools/squeeze can shorten it. */
OVERWRITE_SECTIONS {
    .app_image : { KEEP(*(.app_image)) } > rom
}
SECTIONS { .app_image : {} } INSERT AFTER .ewram

// The few things that the harness needs from libmgba, whose interface is
// structs of function pointers with a layout that depends on how it was built.

// This must come first: it says how the library was built.
#include <mgba/flags.h>

#include <mgba-util/vfs.h>
#include <mgba/core/blip_buf.h>
#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <mgba/gba/core.h>
#include <mgba/internal/arm/arm.h>
#include <mgba/internal/gba/gba.h>

enum { WIDTH = 240, HEIGHT = 160, SAMPLE_RATE = 32768 };

// These mirror `Observer` in mgba.rs.
struct Observer {
    void *context;
    void (*log)(void *context, bool fault, const char *message);
    void (*instruction)(void *context, uint32_t address, uint32_t cycles);
};

struct Machine {
    struct mCore *core;
    void (*process_events)(struct ARMCore *);
    uint32_t asleep;
    // How long a flash chip takes over an erase, or 0 for libmgba's own time.
    int32_t erase_cycles;
    uint32_t erase_end;
    const struct Observer *observer;
    color_t pixels[WIDTH * HEIGHT];
};

// libmgba's hooks carry no context, and tests run on several threads.
static _Thread_local struct Machine *running;

static void on_log(struct mLogger *logger, int category, enum mLogLevel level,
                   const char *format, va_list arguments) {
    (void)logger;
    bool fault = level & (mLOG_FATAL | mLOG_ERROR | mLOG_GAME_ERROR);
    if (running && (fault || category == _mLOG_CAT_GBA_DEBUG)) {
        char message[512];
        vsnprintf(message, sizeof message, format, arguments);
        running->observer->log(running->observer->context, fault, message);
    }
}

__attribute__((constructor)) static void install_logger(void) {
    static struct mLogger logger = {.log = on_log};
    mLogSetDefaultLogger(&logger);
}

static uint32_t now(const struct Machine *machine) {
    return (uint32_t)mTimingCurrentTime(machine->core->timing);
}

// libmgba's flash chip is busy until an event that it schedules. Only an erase takes this long.
enum { LONGER_THAN_A_BYTE = 5000 };

static void prolong_erase(struct Machine *machine) {
    struct mTiming *timing = machine->core->timing;
    struct mTimingEvent *end = &((struct GBA *)machine->core->board)->memory.savedata.dust;
    if (end->when != machine->erase_end && mTimingIsScheduled(timing, end) &&
        mTimingUntil(timing, end) > LONGER_THAN_A_BYTE) {
        mTimingDeschedule(timing, end);
        mTimingSchedule(timing, end, machine->erase_cycles);
        machine->erase_end = end->when;
    }
}

void machine_set_erase_cycles(struct Machine *machine, int32_t cycles) {
    machine->erase_cycles = cycles;
}

// A halted CPU spends all of its time in this hook, which makes sleep cheap to count.
static void on_events(struct ARMCore *cpu) {
    bool halted = cpu->halted;
    uint32_t start = now(running);
    if (running->erase_cycles) {
        prolong_erase(running);
    }
    running->process_events(cpu);
    if (halted) {
        running->asleep += now(running) - start;
    }
}

// With a null `sram`, the cartridge has no save chip. Otherwise `chip_size` tells which it has.
struct Machine *machine_new(const uint8_t *rom, size_t rom_size, const uint8_t *sram,
                            size_t sram_size, size_t chip_size) {
    struct Machine *machine = calloc(1, sizeof *machine);
    struct mCore *core = GBACoreCreate();
    if (!machine || !core || !core->init(core)) {
        abort();
    }
    machine->core = core;
    mCoreInitConfig(core, NULL);
    core->setVideoBuffer(core, machine->pixels, WIDTH);
    core->setAudioBufferSize(core, 4096);
    for (int side = 0; side < 2; side++) {
        blip_set_rates(core->getAudioChannel(core, side), core->frequency(core), SAMPLE_RATE);
    }
    core->loadROM(core, VFileMemChunk(rom, rom_size));
    if (sram) {
        core->loadSave(core, VFileMemChunk(sram, sram_size));
    }
    core->reset(core);
    struct GBA *gba = core->board;
    enum SavedataType chip = chip_size == SIZE_CART_FLASH1M    ? SAVEDATA_FLASH1M
                             : chip_size == SIZE_CART_FLASH512 ? SAVEDATA_FLASH512
                                                               : SAVEDATA_SRAM;
    GBASavedataForceType(&gba->memory.savedata, sram ? chip : SAVEDATA_FORCE_NONE);
    machine->process_events = gba->cpu->irqh.processEvents;
    gba->cpu->irqh.processEvents = on_events;
    return machine;
}

void machine_free(struct Machine *machine) {
    mCoreConfigDeinit(&machine->core->config);
    machine->core->deinit(machine->core);
    free(machine);
}

static void step(struct Machine *machine) {
    struct ARMCore *cpu = machine->core->cpu;
    if (cpu->cycles >= cpu->nextEvent) {
        on_events(cpu);
        return;
    }
    // The program counter runs one instruction ahead.
    uint32_t address = cpu->gprs[ARM_PC] - (cpu->executionMode == MODE_THUMB ? 2 : 4);
    uint32_t start = now(machine) - machine->asleep;
    machine->core->step(machine->core);
    uint32_t cycles = now(machine) - machine->asleep - start;
    machine->observer->instruction(machine->observer->context, address, cycles);
}

// Runs to the start of the next VBlank, and returns the cycles that the CPU was awake for.
uint32_t machine_frame(struct Machine *machine, uint16_t keys, const struct Observer *observer) {
    struct mCore *core = machine->core;
    running = machine;
    machine->observer = observer;
    machine->asleep = 0;
    core->setKeys(core, keys);
    uint32_t start = now(machine);
    for (uint32_t frame = core->frameCounter(core); frame == core->frameCounter(core);) {
        if (observer->instruction) {
            step(machine);
        } else {
            core->runLoop(core);
        }
    }
    running = NULL;
    return now(machine) - start - machine->asleep;
}

const uint32_t *machine_pixels(const struct Machine *machine) {
    return machine->pixels;
}

// Moves up to `capacity` left and right pairs into `samples`, and returns how many.
size_t machine_audio(struct Machine *machine, int16_t *samples, size_t capacity) {
    struct mCore *core = machine->core;
    blip_read_samples(core->getAudioChannel(core, 0), samples, capacity, true);
    return blip_read_samples(core->getAudioChannel(core, 1), samples + 1, capacity, true);
}

// The memory that starts at `address`, or null if the machine has none there.
uint8_t *machine_memory(const struct Machine *machine, uint32_t address) {
    struct GBAMemory *memory = &((struct GBA *)machine->core->board)->memory;
    switch (address) {
    case 0x02000000:
        return (uint8_t *)memory->wram;
    case 0x03000000:
        return (uint8_t *)memory->iwram;
    case 0x0E000000:
        return memory->savedata.data;
    default:
        return NULL;
    }
}

uint16_t machine_read(struct Machine *machine, uint32_t address) {
    return machine->core->busRead16(machine->core, address);
}

void machine_write(struct Machine *machine, uint32_t address, uint16_t value) {
    machine->core->busWrite16(machine->core, address, value);
}

void machine_keys(struct Machine *machine, uint16_t keys) {
    machine->core->setKeys(machine->core, keys);
}

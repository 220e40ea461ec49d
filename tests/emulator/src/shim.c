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
#include <mgba/internal/gba/sio/lockstep.h>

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
    // The frame that it is on, and when that began.
    uint32_t frame, start;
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

void machine_begin_frame(struct Machine *machine, uint16_t keys) {
    machine->core->setKeys(machine->core, keys);
    machine->asleep = 0;
    machine->frame = machine->core->frameCounter(machine->core);
    machine->start = now(machine);
}

static bool is_in_frame(const struct Machine *machine) {
    return machine->frame == machine->core->frameCounter(machine->core);
}

// Runs an instruction if they are observed, and otherwise up to the next event.
static void run_a_little(struct Machine *machine, const struct Observer *observer) {
    running = machine;
    machine->observer = observer;
    if (observer->instruction) {
        step(machine);
    } else {
        machine->core->runLoop(machine->core);
    }
    running = NULL;
}

// The cycles that the CPU has been awake for since the frame began.
uint32_t machine_awake(const struct Machine *machine) {
    return now(machine) - machine->start - machine->asleep;
}

// Runs to the start of the next VBlank.
void machine_finish_frame(struct Machine *machine, const struct Observer *observer) {
    while (is_in_frame(machine)) {
        run_a_little(machine, observer);
    }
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

// Machines joined by mGBA's own link driver. That expects a thread for each, so
// here the one that is furthest behind always runs next, and none gets far ahead.
struct Cable {
    struct GBASIOLockstep link;
    struct GBASIOLockstepNode nodes[MAX_GBAS];
    struct Machine *machines[MAX_GBAS];
    // Added to a machine's own clock, this gives one that all share.
    uint32_t offsets[MAX_GBAS];
    // A bit for each child that the parent waits for.
    unsigned awaited;
    // What to do to the words of the next transfer, and of all.
    uint16_t flips[MAX_GBAS];
    bool is_cut;
};

// How often a child looks to see whether a transfer has begun.
enum { CHILD_CYCLES = 400 };

static struct Cable *cable_of(struct mLockstep *link) {
    return link->context;
}

static bool on_wait(struct mLockstep *link, unsigned children) {
    struct Cable *cable = cable_of(link);
    cable->awaited |= children;
    // All the words are gathered, and nobody has been handed them yet.
    if (link->transferActive == TRANSFER_FINISHED) {
        for (int place = 0; place < MAX_GBAS; place++) {
            cable->link.multiRecv[place] ^= cable->flips[place];
            cable->link.multiRecv[place] |= cable->is_cut ? 0xFFFF : 0;
            cable->flips[place] = 0;
        }
    }
    return true;
}

static bool on_signal(struct mLockstep *link, unsigned children) {
    cable_of(link)->awaited &= ~children;
    return true;
}

static void on_add_cycles(struct mLockstep *link, int place, int32_t cycles) {
    (void)link, (void)place, (void)cycles;
}

static int32_t on_use_cycles(struct mLockstep *link, int place, int32_t cycles) {
    (void)link, (void)place, (void)cycles;
    return CHILD_CYCLES;
}

static int32_t on_unused_cycles(struct mLockstep *link, int place) {
    (void)link, (void)place;
    return 0;
}

static void on_unload(struct mLockstep *link, int place) {
    cable_of(link)->awaited &= place ? ~(1u << place) : 0;
}

static struct GBASIO *port_of(const struct Machine *machine) {
    return &((struct GBA *)machine->core->board)->sio;
}

// Each machine must be between two frames. Its next begins `stagger` cycles after the one before's.
struct Cable *cable_new(struct Machine *const *machines, int count, uint32_t stagger) {
    struct Cable *cable = calloc(1, sizeof *cable);
    if (!cable) {
        abort();
    }
    struct mLockstep *link = &cable->link.d;
    mLockstepInit(link);
    GBASIOLockstepInit(&cable->link);
    link->context = cable;
    link->wait = on_wait;
    link->signal = on_signal;
    link->addCycles = on_add_cycles;
    link->useCycles = on_use_cycles;
    link->unusedCycles = on_unused_cycles;
    link->unload = on_unload;
    for (int place = 0; place < count; place++) {
        cable->machines[place] = machines[place];
        cable->offsets[place] = place * stagger - now(machines[place]);
        GBASIOLockstepNodeCreate(&cable->nodes[place]);
        GBASIOLockstepAttachNode(&cable->link, &cable->nodes[place]);
        GBASIOSetDriver(port_of(machines[place]), &cable->nodes[place].d, SIO_MULTI);
    }
    return cable;
}

void cable_free(struct Cable *cable) {
    for (int place = cable->link.d.attached; place--;) {
        GBASIOSetDriver(port_of(cable->machines[place]), NULL, SIO_MULTI);
    }
    mLockstepDeinit(&cable->link.d);
    free(cable);
}

void cable_spoil(struct Cable *cable, bool is_cut, int place, uint16_t flips) {
    cable->is_cut = is_cut;
    cable->flips[place] = flips;
}

// Runs until the machine that is furthest behind is between two frames, and returns its place.
int cable_run(struct Cable *cable, const struct Observer *observers) {
    for (;;) {
        int next = cable->awaited ? 1 : 0;
        for (int place = next + 1; place < cable->link.d.attached; place++) {
            uint32_t time = now(cable->machines[place]) + cable->offsets[place];
            if ((int32_t)(time - now(cable->machines[next]) - cable->offsets[next]) < 0) {
                next = place;
            }
        }
        struct Machine *machine = cable->machines[next];
        if (!is_in_frame(machine)) {
            return next;
        }
        // Or a CPU that halts would run on to its next interrupt, far ahead of the others.
        ((struct GBA *)machine->core->board)->earlyExit = true;
        run_a_little(machine, &observers[next]);
    }
}

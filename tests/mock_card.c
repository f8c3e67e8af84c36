/* An ALSA plug-in that plays to nowhere and hears a faint hiss, at the pace of a real card.
 *
 * It is unplugged for as long as the file $MOCK_CARD_UNPLUGGED exists. The file's text says how
 * the streams that were open then behave, for good:
 *   error    every call fails with ENODEV, and the state is "disconnected"
 *   xrun     it reports an overrun, from which it cannot be prepared again
 *   silent   no more sound comes or goes, with no error
 *   blocked  the same, and stopping it never returns, as with a dead sound server
 */
#define PIC
#include <alsa/asoundlib.h>
#include <alsa/pcm_external.h>
#include <sys/timerfd.h>

typedef struct {
    snd_pcm_ioplug_t io;
    snd_pcm_uframes_t position;
    char fault; /* the first letter of the behaviour */
} card;

static char unplugged(void) {
    FILE *file = fopen(getenv("MOCK_CARD_UNPLUGGED"), "re");
    int letter = file ? fgetc(file) : EOF;
    if (file) fclose(file);
    return letter == EOF ? 0 : letter;
}

static char fault(snd_pcm_ioplug_t *io) {
    card *self = io->private_data;
    return self->fault = self->fault ? self->fault : unplugged();
}

static int tick_every(snd_pcm_ioplug_t *io, long nanoseconds) {
    struct itimerspec timer = {{0, nanoseconds}, {0, nanoseconds}};
    return timerfd_settime(io->poll_fd, 0, &timer, NULL);
}

static int start(snd_pcm_ioplug_t *io) {
    return fault(io) ? -ENODEV : tick_every(io, 1e9 * io->period_size / io->rate);
}

static int stop(snd_pcm_ioplug_t *io) {
    while (fault(io) == 'b') pause();
    return fault(io) == 'e' ? -ENODEV : 0;
}

static int prepare(snd_pcm_ioplug_t *io) {
    ((card *)io->private_data)->position = 0;
    return fault(io) ? -ENODEV : tick_every(io, 1e9 * io->period_size / io->rate);
}

static snd_pcm_sframes_t pointer(snd_pcm_ioplug_t *io) {
    return fault(io) == 'x' ? -EPIPE : ((card *)io->private_data)->position % io->buffer_size;
}

static snd_pcm_sframes_t transfer(snd_pcm_ioplug_t *io, const snd_pcm_channel_area_t *areas,
                                  snd_pcm_uframes_t offset, snd_pcm_uframes_t size) {
    short *samples = (short *)areas->addr + offset;
    if (io->stream == SND_PCM_STREAM_CAPTURE)
        for (snd_pcm_uframes_t i = 0; i < size; i++) samples[i] = rand() % 21 - 10;
    return size;
}

static int poll_revents(snd_pcm_ioplug_t *io, struct pollfd *fds, unsigned count, unsigned short *events) {
    card *self = io->private_data;
    uint64_t ticks = 0;
    *events = 0;
    if (read(io->poll_fd, &ticks, sizeof ticks) < 0) return 0;
    if (fault(io) == 'e') snd_pcm_ioplug_set_state(io, SND_PCM_STATE_DISCONNECTED);
    if (fault(io) == 'x') snd_pcm_ioplug_set_state(io, SND_PCM_STATE_XRUN);
    if (fault(io) == 'e' || fault(io) == 'x') *events = POLLERR;
    if (fault(io)) return 0;
    int is_capture = io->stream == SND_PCM_STREAM_CAPTURE;
    if (is_capture || self->position + io->period_size <= io->appl_ptr) self->position += io->period_size;
    *events = is_capture ? POLLIN : POLLOUT;
    return 0;
}

static int close_card(snd_pcm_ioplug_t *io) {
    close(io->poll_fd);
    free(io->private_data);
    return 0;
}

static const snd_pcm_ioplug_callback_t callbacks = {
    .start = start, .stop = stop, .prepare = prepare, .pointer = pointer,
    .transfer = transfer, .poll_revents = poll_revents, .close = close_card,
};

SND_PCM_PLUGIN_DEFINE_FUNC(mock) {
    static const unsigned access = SND_PCM_ACCESS_RW_INTERLEAVED, format = SND_PCM_FORMAT_S16;
    if (unplugged()) return -ENODEV;
    card *self = calloc(1, sizeof *self);
    snd_pcm_ioplug_t *io = &self->io;
    *io = (snd_pcm_ioplug_t){
        .version = SND_PCM_IOPLUG_VERSION, .name = "mock", .callback = &callbacks, .private_data = self,
        .poll_fd = timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK | TFD_CLOEXEC), .poll_events = POLLIN,
    };
    int error = snd_pcm_ioplug_create(io, name, stream, mode);
    if (error < 0) return error;
    snd_pcm_ioplug_set_param_list(io, SND_PCM_IOPLUG_HW_ACCESS, 1, &access);
    snd_pcm_ioplug_set_param_list(io, SND_PCM_IOPLUG_HW_FORMAT, 1, &format);
    snd_pcm_ioplug_set_param_minmax(io, SND_PCM_IOPLUG_HW_CHANNELS, 1, 1);
    snd_pcm_ioplug_set_param_minmax(io, SND_PCM_IOPLUG_HW_RATE, 48000, 48000);
    snd_pcm_ioplug_set_param_minmax(io, SND_PCM_IOPLUG_HW_PERIOD_BYTES, 512, 16384);
    snd_pcm_ioplug_set_param_minmax(io, SND_PCM_IOPLUG_HW_PERIODS, 3, 16);
    *pcmp = io->pcm;
    return 0;
}
SND_PCM_PLUGIN_SYMBOL(mock);

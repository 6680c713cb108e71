#include "client/view/effects/particles.hpp"

namespace ib::view {
namespace {

constexpr std::size_t most_in_layer = 900;
/// In square tiles, for each quality. The window is about 580.
constexpr std::array most_cover{25.0F, 110.0F, 260.0F};

float cover_of(const Particle& particle) {
    return particle.shape == Shape::ring ? 0 : particle.end_size * particle.end_size;
}

void draw_chunk(const DrawPass& pass, const Particle& particle, Pose pose, float progress) {
    // One high arc, one low bounce, then rest.
    const auto arch = [](float share) { return 4 * share * (1 - share); };
    const float height =
        particle.hop * (arch(ramp(0, 0.45F, progress)) + 0.25F * arch(ramp(0.45F, 0.68F, progress)));
    constexpr float sprite_width = 0.3F;
    pose.scale /= sprite_width;
    pose.angle = particle.angle + particle.spin * particle.life * ease_out(progress) / 3;
    pass.put_shadow("effects/chunk", pose, 0.06F + height * 0.5F);
    pose.at.y -= height * 0.6F;
    pose.scale *= 1 + height * 0.3F;
    pass.put("effects/chunk", pose);
}

void draw_particle(const DrawPass& pass, const Particle& particle, Seconds age) {
    const float progress = age / particle.life;
    const float speed_left = std::exp(-particle.drag * age);
    const Vec2 at =
        particle.at + particle.velocity * ((1 - speed_left) / particle.drag) + particle.drift * age;
    const float size = mix(particle.size, particle.end_size, ease_out(progress));
    if (!pass.shows(at, size + 1)) {
        return;
    }
    const Colour hue = mix(particle.colour, particle.end_colour.value_or(particle.colour),
                           smooth_ramp(0.08F, 0.75F, progress));
    const Colour colour = faded(hue, smooth_ramp(1, particle.fade_from, progress));
    const Pose pose{at, particle.angle + particle.spin * age, size, colour};
    switch (particle.shape) {
    case Shape::glow: pass.glow(at, size / 2, colour); break;
    case Shape::smoke: pass.put("effects/smoke", pose); break;
    case Shape::puff:
        // It burns down as it cools, and stays solid nearly to the end: see-through fire looks like mud.
        if (const float melted = smooth_ramp(particle.fade_from, 0.85F, progress); melted < 1) {
            put_sprite(pass.painter, "effects/puff",
                       {at, pose.angle, size * (1 - 0.85F * melted), faded(hue, ramp(1, 0.6F, melted))},
                       pass.detail * 1.4F);
        }
        if (particle.smokes && pass.options.quality != Quality::low && !pass.shared() &&
            progress > particle.fade_from) {
            pass.put("effects/smoke", {at, pose.angle, size * 1.25F,
                                       faded(mix(hue, rgb(0x3d383c), 0.6F),
                                             0.7F * pulse(ramp(particle.fade_from, 1, progress)))});
        }
        break;
    case Shape::star: pass.put("effects/star", pose); break;
    case Shape::muzzle: pass.put("effects/muzzle", pose); break;
    case Shape::plus: pass.put("effects/plus", pose); break;
    case Shape::chunk: draw_chunk(pass, particle, pose, progress); break;
    case Shape::streak: {
        const Vec2 tail = particle.velocity * (speed_left * 0.05F) + normalized(particle.velocity) * size;
        pass.painter.stroke(std::array<StrokePoint, 3>{{{at - tail, size / 3, faded(colour, 0)},
                                                        {at - tail / 5, size, colour},
                                                        {at, size / 3, colour}}});
        break;
    }
    case Shape::ring: {
        const float width = 0.04F + std::max(particle.size, particle.end_size) * 0.06F * (1 - progress);
        pass.painter.ring(at, size / 2, width, colour, width * 0.8F);
        break;
    }
    }
}

} // namespace

void Particles::advance(Moment now, Quality quality) {
    now_ = now;
    for (std::size_t index = 0; index < layers_.size(); ++index) {
        std::erase_if(layers_[index],
                      [&](const Live& live) { return now - live.born > live.particle.life + tick_seconds; });
        room_[index] = most_cover[static_cast<std::size_t>(quality)];
        for (const Live& live : layers_[index]) {
            room_[index] -= cover_of(live.particle);
        }
    }
}

void Particles::add(const Particle& particle) {
    const auto index = static_cast<std::size_t>(particle.layer);
    std::vector<Live>& layer = layers_[index];
    // Fire is brief and says what happened, so it is always let in.
    const bool room = room_[index] > 0 || particle.layer == Layer::fire;
    if (room && layer.size() < most_in_layer && particle.colour.a > 0) {
        room_[index] -= cover_of(particle);
        // What a tick reports happened during it, so it is there for every blend of that tick.
        layer.push_back({particle, now_ - tick_seconds + particle.delay});
    }
}

void Particles::draw(const DrawPass& pass, Layer layer) const {
    for (const Live& live : layers_[static_cast<std::size_t>(layer)]) {
        const Seconds age = pass.since(live.born);
        if (age >= 0 && age < live.particle.life) {
            draw_particle(pass, live.particle, age);
        }
    }
}

} // namespace ib::view

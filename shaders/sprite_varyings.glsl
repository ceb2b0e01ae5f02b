// What the fragment shader needs of one sprite. layout.h describes it.
flat TT_VARYING uvec2 tt_sprite_step_right, tt_sprite_step_down;
flat TT_VARYING uvec2 tt_sprite_start, tt_sprite_fraction_bits;
flat TT_VARYING uvec2 tt_sprite_first_texel, tt_sprite_size;
flat TT_VARYING uint tt_sprite_address, tt_sprite_stride;
flat TT_VARYING vec4 tt_sprite_tint;  // Multiplies a premultiplied texel,
flat TT_VARYING vec3 tt_sprite_flash; // and this is then added, times the texel's alpha.
flat TT_VARYING int tt_sprite_half_ranks, tt_sprite_depth, tt_sprite_z;

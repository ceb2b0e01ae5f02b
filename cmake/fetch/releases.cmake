# The release of each library that is fetched: its archive, as its makers publish it, and that archive's SHA-256.
# recipes.cmake lists the files to compile, so read a newer release's own build before you move to it.
set(twotri_release_cglm https://github.com/recp/cglm/archive/refs/tags/v0.9.6.tar.gz
    be5e7d384561eb0fca59724a92b7fb44bf03e588a7eae5123a7d796002928184)
set(twotri_release_cmocka https://cmocka.org/files/1.1/cmocka-1.1.5.tar.xz
    f0ccd8242d55e2fd74b16ba518359151f6f8383ff8aef4976e48393f77bba8b6)
set(twotri_release_deflate https://github.com/ebiggers/libdeflate/archive/refs/tags/v1.23.tar.gz
    1ab18349b9fb0ce8a0ca4116bded725be7dcbfa709e19f6f983d99df1fb8b25f)
set(twotri_release_expat https://github.com/libexpat/libexpat/releases/download/R_2_10_0/expat-2.10.0.tar.gz
    5466a341f9c692ef7a958a6881311be597f8e1ce345984cf78414f54793dea4c)
set(twotri_release_glfw https://github.com/glfw/glfw/archive/refs/tags/3.4.tar.gz
    c038d34200234d071fae9345bc455e4a8f2f544ab60150765d7704e08f3dac01)
set(twotri_release_jansson https://github.com/akheron/jansson/archive/v2.14.tar.gz
    c739578bf6b764aa0752db9a2fdadcfe921c78f1228c7ec0bb47fa804c55d17b)
set(twotri_release_png https://github.com/pnggroup/libpng/archive/refs/tags/v1.6.48.tar.gz
    b17e99026055727e8cba99160c3a9a7f9af788e9f786daeadded5a42243f1dd0)
# stb makes no releases, so this is a commit. It has stb_image 2.30.
set(twotri_release_stb https://github.com/nothings/stb/archive/5c205738c191bcb0abc65c4febfa9bd25ff35234.tar.gz
    cfeab9f800961882d6d22ddf36e965523b33002f4f937de08321304c9ba72af3)
set(twotri_release_zlib https://github.com/madler/zlib/releases/download/v1.3.1/zlib-1.3.1.tar.gz
    9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23)
set(twotri_release_zstd https://github.com/facebook/zstd/releases/download/v1.5.7/zstd-1.5.7.tar.gz
    eb33e51f49a15e023950cd7825ca74a4a2b43db8354825ac24fc1b7ee09e6fa3)

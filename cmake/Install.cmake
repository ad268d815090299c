include(GNUInstallDirs)
install(TARGETS lemmus)

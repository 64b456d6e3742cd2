# Packs the tree that scripts/package lays out. rpmbuild adds the libraries that the programs link.
%global __os_install_post %{nil}
%global _build_id_links none
%global _binary_payload w6.gzdio
%global debug_package %{nil}

Name: skillmark
Version: %{skillmark_version}
Release: 1
Summary: Shows which of your AI agent skills you can trust
License: MIT
Requires: git >= 2.31
Recommends: ca-certificates
Recommends: libayatana-appindicator3.so.1()(64bit)
Suggests: bubblewrap, gh, socat

%description
Skillmark finds the skills of your coding agents, checks and audits them,
measures whether they help, and says when a result has gone stale.
This package has the desktop app and the command line.

%install
cp -R "%{skillmark_tree}/usr" "%{buildroot}"

%files
/usr/bin/*
/usr/share/applications/*
/usr/share/bash-completion/completions/*
/usr/share/fish/vendor_completions.d/*
/usr/share/icons/hicolor/*/apps/*
/usr/share/man/man1/*
/usr/share/zsh/site-functions/*
%license /usr/share/licenses/skillmark

//! Where skills come from: an [`Address`] is fetched by the [`Cache`] to a [`Checkout`], which has
//! [`Offer`]s.

mod address;
mod archive;
mod cache;
mod checkout;
mod contents;
pub mod manifest;
mod marketplace;
pub(crate) mod mirror;
mod naming;
mod offer;
mod pins;
pub(crate) mod spelling;
mod survey;
mod unpack;

pub use address::{Address, BUILT_IN, SourcePlace};
pub use archive::zip_of;
pub use cache::Cache;
pub use checkout::Checkout;
pub use contents::Contents;
pub use manifest::Manifest;
pub use marketplace::PluginElsewhere;
pub use offer::Offer;
pub use skillmark_git::ShouldStop;

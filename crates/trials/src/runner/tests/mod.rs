mod archives;
mod fake;
mod running;

use std::time::Duration;

/// What the leaderboard and sync allow. The defaults suit a school behind one address.
#[derive(Clone, Copy, Debug)]
pub struct ApiLimits {
    /// Proxies in front of the server, each of which adds an address to `X-Forwarded-For`.
    pub proxies: usize,
    /// Bytes in the body of any request but sync's.
    pub post_body: usize,
    /// Bytes in the body of a sync.
    pub sync_body: usize,
    /// Time to send a body.
    pub body_time: Duration,
    /// Requests a minute from one address, sustained. Each 100 kB of a body counts as one more.
    pub request_rate: u32,
    /// Requests from one address at once.
    pub request_burst: u32,
    /// Kilobytes that one address may add to the database in a day, or at once.
    pub daily_kilobytes: u32,
    /// Bytes of bodies in memory, for one address.
    pub address_memory: usize,
    /// Bytes of bodies in memory, for all addresses.
    pub total_memory: usize,
    /// Bytes of runs in the database.
    pub leaderboard_bytes: i64,
    /// Bytes of synced documents in the database.
    pub sync_bytes: i64,
}

impl Default for ApiLimits {
    fn default() -> Self {
        Self {
            proxies: 0,
            post_body: 200_000,
            sync_body: 6_000_000,
            body_time: Duration::from_secs(60),
            request_rate: 1200,
            request_burst: 600,
            daily_kilobytes: 50_000,
            address_memory: 16_000_000,
            total_memory: 128_000_000,
            leaderboard_bytes: 10_000_000_000,
            sync_bytes: 5_000_000_000,
        }
    }
}

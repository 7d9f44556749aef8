//! Whose limits a request counts against.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;

/// The client's address, or for IPv6 its /64, since a household has a whole one.
pub fn client_address(peer: IpAddr, headers: &HeaderMap, proxies: usize) -> IpAddr {
    match forwarded(headers, proxies).unwrap_or(peer).to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// Each proxy adds an address on the right. Anything further left is the client's own word.
fn forwarded(headers: &HeaderMap, proxies: usize) -> Option<IpAddr> {
    let lines = headers.get_all("x-forwarded-for").iter();
    let mut hops = lines.flat_map(|line| line.as_bytes().split(|byte| *byte == b','));
    let hop = hops.nth_back(proxies.checked_sub(1)?)?;
    let hop = str::from_utf8(hop).ok()?.trim();
    let with_port = || hop.parse().map(|address: SocketAddr| address.ip());
    hop.parse().or_else(|_| with_port()).ok()
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    #[test]
    fn only_what_the_proxies_added_is_believed() {
        const PEER: &str = "127.0.0.1";
        let cases: [(usize, &[&[u8]], &str); 11] = [
            (0, &[b"192.0.2.1"], PEER),
            (1, &[], PEER),
            (1, &[b"unknown"], PEER),
            (2, &[b"192.0.2.1"], PEER),
            (1, &[b"192.0.2.1, 192.0.2.2"], "192.0.2.2"),
            (1, &[b"\xff, 192.0.2.2"], "192.0.2.2"),
            (2, &[b"192.0.2.1,192.0.2.2", b"192.0.2.3"], "192.0.2.2"),
            (1, &[b"192.0.2.1:4711"], "192.0.2.1"),
            (1, &[b"::ffff:192.0.2.1"], "192.0.2.1"),
            (1, &[b"2001:db8:1:2:3:4:5:6"], "2001:db8:1:2::"),
            (1, &[b"[2001:db8::1]:4711"], "2001:db8::"),
        ];
        for (proxies, lines, expected) in cases {
            let mut headers = HeaderMap::new();
            for line in lines {
                headers.append("x-forwarded-for", HeaderValue::from_bytes(line).unwrap());
            }
            let found = client_address(PEER.parse().unwrap(), &headers, proxies);
            assert_eq!(found.to_string(), expected, "{proxies} {headers:?}");
        }
    }
}

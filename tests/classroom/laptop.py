"""`nase`, on a laptop whose only networks are spare loopback addresses."""

from nase_edu.cli import main
from nase_edu.hosts.classroom import phone_access

if __name__ == "__main__":
    phone_access.laptop_addresses = lambda: {"127.0.0.2": "Wi-Fi", "127.0.0.3": "Ethernet"}
    main()

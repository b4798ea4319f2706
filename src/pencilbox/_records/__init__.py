"""What a host keeps about children: class lists, and the record of what each did."""
